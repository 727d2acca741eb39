wardsim_program(crowd_validation PRIVATE crowd_scenes fmt::fmt)
