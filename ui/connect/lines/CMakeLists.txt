arcade_library(ui_connect_control ui_lines)
arcade_subfolders()
