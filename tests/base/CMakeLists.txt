wardsim_test(base base_page)
