wardsim_library(PUBLIC art_cache model_ward PRIVATE embree meshoptimizer::meshoptimizer PkgConfig::clipper PkgConfig::stb)
wardsim_hash_sources(interior)
