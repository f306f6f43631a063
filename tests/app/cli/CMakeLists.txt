arcade_test(app_cli)
