wardsim_program(wardsim PRIVATE base CLI11::CLI11 nlohmann_json::nlohmann_json)
foreach(library model_floor model_ward model_sensorlog model_scenario sim_crowd sim_hygiene sim training_scoring training training_reports view)
  target_link_libraries(wardsim PRIVATE $<TARGET_NAME_IF_EXISTS:${library}>)
endforeach()
target_compile_definitions(wardsim PRIVATE WARDSIM_VERSION="${PROJECT_VERSION}")
# The commands only wire libraries together, and CLI11 is slow to optimise.
target_compile_options(wardsim PRIVATE -O1)
