arcade_library(
  app_commands
  ui_blackjack
  ui_dice
  ui_kit
  ui_plain_blackjack
  ui_plain_connect
  ui_plain_dice)
