wardsim_program(wardsim PRIVATE all_libraries CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(wardsim PRIVATE WARDSIM_VERSION="${PROJECT_VERSION}")
# The commands only wire libraries together, and CLI11 is slow to optimise.
target_compile_options(wardsim PRIVATE -O1)
