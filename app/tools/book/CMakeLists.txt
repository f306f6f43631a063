add_executable(make_book generator.cpp likely_games.cpp main.cpp)
target_link_libraries(make_book PRIVATE engine_connect_computer fmt::fmt)
