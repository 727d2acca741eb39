wardsim_test(view_settings view_ui SDL2::SDL2)
