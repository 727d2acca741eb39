wardsim_test(view_render sim_bustle)
