wardsim_test(sim_drill)
