arcade_library(engine_core ui_kit ui_lines)
