arcade_library(ui_kit ui_terminal Threads::Threads)
