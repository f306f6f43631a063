arcade_library(app_host_system tests_e2e_harness)
target_compile_definitions(tests_hosting_harness PRIVATE
  TEST_HOST="$<TARGET_FILE:test_host>"
  STAND_IN_GUEST="${CMAKE_CURRENT_SOURCE_DIR}/stand-in-guest")
add_dependencies(tests_hosting_harness arcade-host test_host)
