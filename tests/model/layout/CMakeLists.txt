wardsim_test(model_layout)
