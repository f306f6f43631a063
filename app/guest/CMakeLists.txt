arcade_library(app_cli app_online ui_account ui_blackjack_online ui_connect_online ui_dice_online)

add_executable(arcade-guest main/arcade_guest.cpp)
target_link_libraries(arcade-guest PRIVATE app_static_sqlite app_static_linking app_guest)
set_target_properties(arcade-guest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
