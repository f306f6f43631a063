add_executable(mine_puzzles main.cpp miner.cpp)
target_link_libraries(mine_puzzles PRIVATE engine_connect_tutor)
