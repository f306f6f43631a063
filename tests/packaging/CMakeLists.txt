arcade_test(tests_e2e_harness)
add_dependencies(tests_packaging arcade-host manual)
target_compile_definitions(tests_packaging PRIVATE
  ARCADE_BUILD="${PROJECT_BINARY_DIR}"
  ARCADE_CMAKE="${CMAKE_COMMAND}")
