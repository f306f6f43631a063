# These two keep nothing and have no full screen, so they link neither SQLite nor ncurses.
find_package(CLI11 REQUIRED)
arcade_library(app_streams ui_connect_lines)
target_link_libraries(app_originals PRIVATE CLI11::CLI11)
target_compile_definitions(app_originals PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")

foreach(program IN ITEMS connectfour connectN)
  add_executable(${program} main/${program}.cpp)
  target_link_libraries(${program} PRIVATE app_static_linking app_originals)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()
