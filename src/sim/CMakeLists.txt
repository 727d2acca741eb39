wardsim_library(PUBLIC base model_scenario sim_care sim_crowd sim_hygiene sim_visitors)
