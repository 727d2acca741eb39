wardsim_library(PUBLIC base sim_hygiene PRIVATE nlohmann_json::nlohmann_json)
