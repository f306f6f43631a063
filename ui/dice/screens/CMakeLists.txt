arcade_library(ui_dice_control ui_kit)
arcade_subfolders()
