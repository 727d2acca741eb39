wardsim_library(PUBLIC base model_planning model_scenario sim_care)
