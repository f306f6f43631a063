arcade_library(
  app_commands
  ui_dice
  ui_kit)
