arcade_library(assets ui_dice_control ui_tables_lines)
arcade_subfolders()
