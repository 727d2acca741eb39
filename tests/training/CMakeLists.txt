wardsim_test(training)
