find_package(nlohmann_json REQUIRED)
arcade_test(tests_e2e_harness nlohmann_json::nlohmann_json)
