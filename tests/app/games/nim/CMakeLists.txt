arcade_library(app_commands ui_lobby)
