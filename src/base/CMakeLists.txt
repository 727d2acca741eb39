wardsim_library(PUBLIC fmt::fmt glm::glm tl::expected Threads::Threads PRIVATE PkgConfig::tinyxml2)
target_compile_definitions(base PRIVATE WARDSIM_FONT_DIR="${WARDSIM_FONT_DIR}")
pkg_check_modules(spreadsheets REQUIRED IMPORTED_TARGET expat libutf8proc libzip)
target_link_libraries(base PRIVATE PkgConfig::spreadsheets)
