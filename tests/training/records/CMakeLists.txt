wardsim_test(training_records training_class_report nlohmann_json::nlohmann_json)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3 libzip)
target_link_libraries(training_records_test PRIVATE PkgConfig::sqlite)
target_compile_definitions(training_records_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
