arcade_library(ui_control)
arcade_subfolders()
