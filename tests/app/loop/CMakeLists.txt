arcade_test(app_loop util)
