find_package(nlohmann_json REQUIRED)
arcade_library(
  assets
  engine_connect
  engine_core
  nlohmann_json::nlohmann_json)
