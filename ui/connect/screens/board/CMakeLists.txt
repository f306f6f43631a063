arcade_library(engine_connect ui_kit)
