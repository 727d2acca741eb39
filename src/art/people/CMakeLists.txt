wardsim_library(PUBLIC art_cache model_cast model_motion PRIVATE embree meshoptimizer::meshoptimizer)
wardsim_hash_sources(people)
