arcade_test(engine_connect tests_support)
arcade_subfolders()
