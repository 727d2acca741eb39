wardsim_library(PUBLIC base sim_hygiene)
