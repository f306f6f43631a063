find_package(nlohmann_json REQUIRED)
arcade_library(
  assets
  engine_blackjack_coach
  engine_connect
  engine_connect_computer
  engine_core
  nlohmann_json::nlohmann_json)
