pkg_check_modules(dxflib REQUIRED IMPORTED_TARGET dxflib)
wardsim_library(PUBLIC model_layout PRIVATE PkgConfig::dxflib)
