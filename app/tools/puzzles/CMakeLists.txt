add_executable(mine_puzzles grader.cpp main.cpp miner.cpp)
target_link_libraries(mine_puzzles PRIVATE assets engine_connect_matches)
