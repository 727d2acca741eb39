wardsim_test(view_render)
