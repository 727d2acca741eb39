wardsim_library(PUBLIC base PRIVATE PkgConfig::clipper)
