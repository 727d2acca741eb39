wardsim_library(PUBLIC base training_records PRIVATE base_page nlohmann_json::nlohmann_json)
