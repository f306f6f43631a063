arcade_subfolders()
arcade_test(app_store tests_e2e_harness)
