arcade_test(ui_blackjack tests_support)
arcade_subfolders()
