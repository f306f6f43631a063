arcade_library(ui_lines)
