wardsim_library(PUBLIC base PRIVATE nlohmann_json::nlohmann_json)
