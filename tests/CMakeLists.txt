find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The tests and what they run, without the benchmarks and the asset generators.
add_custom_target(test_programs)
# Those of them that do not drive whole programs.
add_custom_target(unit_test_programs)

if(ARCADE_QUICK_TEST_BUILD)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
  # The lint compiles without this header, and so finds an include that is missing.
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(tests_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
  target_compile_options(tests_precompiled PRIVATE
    -O0 $<$<CXX_COMPILER_ID:Clang>:-fpch-instantiate-templates>)
  target_link_libraries(tests_precompiled PRIVATE GTest::gmock fmt::fmt rapidcheck)
  target_precompile_headers(tests_precompiled PRIVATE <algorithm> <chrono> <filesystem> <fstream>
    <functional> <span> <thread> <variant> <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h>)
endif()

# Makes the current folder one test program, named after its path: tests/engine/core is
# tests_engine_core. The arguments are the libraries that it uses.
function(arcade_test)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  add_dependencies(test_programs ${name})
  if(NOT folder MATCHES "^tests/(e2e|hosting|packaging|parity)")
    add_dependencies(unit_test_programs ${name})
  endif()
  # Optimising test bodies takes longer than it saves.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
  if(ARCADE_QUICK_TEST_BUILD)
    target_precompile_headers(${name} REUSE_FROM tests_precompiled)
    # Where a library's macros rule the header out, g++ reads the ordinary ones.
    target_compile_options(${name} PRIVATE -Wno-error=invalid-pch)
    target_link_options(${name} PRIVATE $<$<BOOL:${HAS_MOLD}>:-fuse-ld=mold>)
  endif()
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
