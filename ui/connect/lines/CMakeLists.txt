arcade_library(ui_connect_control ui_plain)
arcade_subfolders()
