wardsim_library(PUBLIC base PRIVATE fmt::fmt PkgConfig::clipper)
