arcade_test(ui_terminal)
