wardsim_test(model_import)
