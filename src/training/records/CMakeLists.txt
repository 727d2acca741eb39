wardsim_library(PUBLIC base training_scoring PRIVATE nlohmann_json::nlohmann_json)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
target_link_libraries(training_records PRIVATE PkgConfig::sqlite)
