# Every game, in the order of the home screen. Each has a folder here, and for `dice` the module in
# its module.hpp is DiceModule.
set(games blackjack connect dice)

# What `arcade` links, what a guest's program adds to that, and what the host links instead.
add_library(app_games INTERFACE)
add_library(app_games_hosted INTERFACE)
add_library(app_games_rules INTERFACE)

foreach(game IN LISTS games)
  add_subdirectory(${game})
  target_link_libraries(app_games INTERFACE app_games_${game})
  if(TARGET app_games_${game}_hosted)
    target_link_libraries(app_games_hosted INTERFACE app_games_${game}_hosted)
    target_link_libraries(app_games_rules INTERFACE engine_${game}_hosted)
  endif()

  string(SUBSTRING ${game} 0 1 initial)
  string(SUBSTRING ${game} 1 -1 rest)
  string(TOUPPER ${initial} initial)
  list(APPEND modules ${initial}${rest}Module)
  string(APPEND includes "#include \"app/games/${game}/module.hpp\"\n")
endforeach()

list(JOIN modules ", " modules)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/app/games/all_games.hpp CONTENT [[
#pragma once

@includes@
namespace arcade::app {
using AllGames = GameList<@modules@>;
}
]] @ONLY)
target_include_directories(app_games INTERFACE ${PROJECT_BINARY_DIR}/generated)
target_include_directories(app_games_rules INTERFACE ${PROJECT_BINARY_DIR}/generated)
