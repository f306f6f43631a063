arcade_library(engine_core)
