wardsim_test(crowd_scenes fmt::fmt)
add_dependencies(sim_crowd_test wardsim)
