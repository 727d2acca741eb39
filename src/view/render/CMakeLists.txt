wardsim_library(PUBLIC base view_window)
