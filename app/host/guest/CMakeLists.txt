arcade_library(app_cli app_games_hosted app_host_system app_host_hub ui_account)

add_executable(arcade-guest main/arcade_guest.cpp)
target_link_libraries(arcade-guest PRIVATE app_static_sqlite app_static_linking app_host_guest app_host_confinement)
set_target_properties(arcade-guest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
