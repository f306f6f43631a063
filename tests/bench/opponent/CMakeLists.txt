add_executable(bench_opponent estimates.cpp main.cpp)
target_link_libraries(bench_opponent PRIVATE assets engine_connect_tutor)
target_compile_options(bench_opponent PRIVATE -Wno-psabi)
