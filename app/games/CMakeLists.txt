arcade_library(
  app_commands
  ui_blackjack_lines
  ui_blackjack_screens
  ui_connect_lines
  ui_connect_screens
  ui_dice_lines
  ui_dice_screens)
