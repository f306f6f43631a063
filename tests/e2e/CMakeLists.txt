add_subdirectory(harness)
arcade_test(tests_e2e_harness app_store)
