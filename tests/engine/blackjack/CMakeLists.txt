arcade_test(engine_blackjack tests_support)
arcade_subfolders()
