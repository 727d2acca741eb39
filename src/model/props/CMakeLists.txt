pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
wardsim_library(PUBLIC base PRIVATE PkgConfig::assimp PkgConfig::stb)
