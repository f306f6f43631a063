find_package(nlohmann_json REQUIRED)
arcade_library(
  app_input
  app_store
  assets
  engine_blackjack
  engine_blackjack_review
  engine_blackjack_simulator
  engine_connect
  engine_connect_computer
  engine_connect_solver
  engine_connect_study
  engine_connect_tutor
  engine_core
  engine_dice
  ui_catalogue
  ui_connect_control
  nlohmann_json::nlohmann_json)
