find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The tests and what they run, without the benchmarks and the asset generators.
add_custom_target(test_programs)

# Makes the current folder one test program, named after its path: tests/engine/core is
# tests_engine_core. The arguments are the libraries that it uses.
function(arcade_test)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  add_dependencies(test_programs ${name})
  # Optimising test bodies takes longer than it saves.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
  # Tests run from the checkout's root, so they find seeds/ and fixtures by relative paths.
  gtest_discover_tests(${name}
    TEST_PREFIX ${folder}/
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=7)
endfunction()

arcade_subfolders()
