arcade_test(tests_support ui_dice ui_home)
