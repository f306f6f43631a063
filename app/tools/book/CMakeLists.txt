add_executable(make_book generator.cpp main.cpp)
target_link_libraries(make_book PRIVATE engine_connect_solver fmt::fmt)
