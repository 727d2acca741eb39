wardsim_library(PUBLIC training view_audio view_render view_ui view_window)
