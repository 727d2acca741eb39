pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
wardsim_test(model_sensorlog PkgConfig::zip)
