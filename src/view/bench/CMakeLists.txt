wardsim_library(PUBLIC view PRIVATE base_page model_layout sim_bustle nlohmann_json::nlohmann_json)
target_compile_definitions(view_bench PRIVATE WARDSIM_VERSION="${PROJECT_VERSION}" WARDSIM_BUILD_TYPE="$<CONFIG>")
