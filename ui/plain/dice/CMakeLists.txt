arcade_library(ui_plain engine_dice assets)
