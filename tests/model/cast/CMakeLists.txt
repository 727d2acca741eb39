wardsim_test(model_cast)
