wardsim_test(training_body)
