arcade_test(app_commands)
