arcade_library(ui_plain)
