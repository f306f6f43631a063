arcade_library(ui_kit)
