arcade_library(assets ui_control)
