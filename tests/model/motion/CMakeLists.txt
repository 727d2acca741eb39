wardsim_test(model_motion fmt::fmt)
