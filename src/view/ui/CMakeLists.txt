wardsim_library(PUBLIC training view_window)
