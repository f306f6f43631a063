arcade_test(engine_dice tests_support)
arcade_subfolders()
