arcade_library(ui_kit ui_lines)
