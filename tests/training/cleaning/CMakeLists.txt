wardsim_test(training_cleaning training_class_report)
target_compile_definitions(training_cleaning_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/../records/samples")
