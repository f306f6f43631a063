arcade_test(tests_support ui_connect_screens)
arcade_subfolders()
