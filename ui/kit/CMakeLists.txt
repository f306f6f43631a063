arcade_library(assets engine_core)
