arcade_library(engine_dice ui_kit)
arcade_subfolders()
