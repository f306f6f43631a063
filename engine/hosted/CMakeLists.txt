arcade_library(engine_core)
arcade_subfolders()
