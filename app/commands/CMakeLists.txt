find_package(nlohmann_json REQUIRED)
arcade_library(
  assets
  engine_connect
  engine_connect_computer
  engine_core
  nlohmann_json::nlohmann_json)
