arcade_test(ui_account tests_support)
