arcade_test(tests_support ui_connect)
