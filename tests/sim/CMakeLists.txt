wardsim_test(sim)
