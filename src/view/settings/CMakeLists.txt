wardsim_library(PUBLIC base)
