wardsim_library(PUBLIC base model_ward PRIVATE PkgConfig::bullet)
