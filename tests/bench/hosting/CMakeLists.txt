add_executable(bench_hosting busy_file.cpp features.cpp main.cpp)
target_link_libraries(bench_hosting PRIVATE tests_hosting_load)
