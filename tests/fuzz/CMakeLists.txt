wardsim_test(sim_cleaning model_floor model_scenario sim_drill training_class_report nlohmann_json::nlohmann_json)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(fuzz_test PRIVATE PkgConfig::zip)
target_compile_definitions(fuzz_test PRIVATE RECORD_SAMPLES="${PROJECT_SOURCE_DIR}/tests/training/records/samples")
