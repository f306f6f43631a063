arcade_library(engine_progress)
arcade_subfolders()
