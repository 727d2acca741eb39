wardsim_library(PUBLIC sim_cleaning training PRIVATE nlohmann_json::nlohmann_json)
