arcade_library(app_store app_system)
