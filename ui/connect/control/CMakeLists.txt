arcade_library(assets engine_connect_route ui_control)
arcade_subfolders()
