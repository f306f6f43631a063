arcade_library(engine_progress ui_kit ui_lines)
