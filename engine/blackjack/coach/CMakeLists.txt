arcade_library(engine_blackjack Threads::Threads)
