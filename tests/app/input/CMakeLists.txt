arcade_test(app_input)
