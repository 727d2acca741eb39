wardsim_test(view_cleaning)
