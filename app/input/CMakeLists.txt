find_library(CSV_LIBRARY csv REQUIRED)
arcade_library(engine_blackjack engine_connect engine_core)
target_link_libraries(app_input PRIVATE ${CSV_LIBRARY})
