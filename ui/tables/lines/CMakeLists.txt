arcade_library(ui_lines)
arcade_subfolders()
