wardsim_library(PUBLIC art_interior PRIVATE meshoptimizer::meshoptimizer PkgConfig::stb)
wardsim_hash_sources(items art/interior art/interior/shapes art/interior/props art/interior/prints art/interior/light
                     model/ward)
