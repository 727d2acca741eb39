wardsim_library(PUBLIC art_items model_cleaning PRIVATE PkgConfig::stb)
wardsim_hash_sources(equipment art/items art/interior art/interior/shapes art/interior/light art/interior/prints
                     model/cleaning)
