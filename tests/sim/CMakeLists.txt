wardsim_test(sim director_trials)
