arcade_test(tests_support app_games ui_home)
