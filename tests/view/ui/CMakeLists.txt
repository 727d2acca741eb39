wardsim_test(view_ui)
