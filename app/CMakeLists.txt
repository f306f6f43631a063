add_executable(arcade main.cpp)
target_link_libraries(arcade PRIVATE app_static_sqlite app_static_linking app_cli)
set_target_properties(arcade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

arcade_subfolders()
