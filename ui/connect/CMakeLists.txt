arcade_library(ui_connect_tutor)
arcade_subfolders()
