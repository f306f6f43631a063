find_library(VTERM_LIBRARY vterm REQUIRED)
arcade_library(engine_core ${VTERM_LIBRARY} util)
target_compile_definitions(tests_e2e_harness PRIVATE
  ARCADE_PROGRAMS="${PROJECT_BINARY_DIR}/bin"
  ARCADE_FIXTURE="${PROJECT_SOURCE_DIR}/tests/app/store/fixtures/version-1.db")
foreach(program IN ITEMS arcade connectfour connectN)
  if(TARGET ${program})
    add_dependencies(tests_e2e_harness ${program})
  endif()
endforeach()
