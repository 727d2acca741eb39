find_package(ZLIB REQUIRED)
wardsim_library(PUBLIC base sim PRIVATE ZLIB::ZLIB PkgConfig::tinyxml2)
