wardsim_test(base)
