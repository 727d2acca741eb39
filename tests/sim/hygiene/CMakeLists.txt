wardsim_test(sim_hygiene)
