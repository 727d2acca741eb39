wardsim_library(PUBLIC art_items view_window)
