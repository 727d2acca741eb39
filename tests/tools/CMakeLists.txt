wardsim_test()
