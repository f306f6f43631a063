find_package(SQLiteCpp REQUIRED)
add_executable(bench_light main.cpp stopwatch.cpp)
target_link_libraries(bench_light PRIVATE tests_e2e_harness SQLiteCpp)
