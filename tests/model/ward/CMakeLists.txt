wardsim_test(model_ward)
