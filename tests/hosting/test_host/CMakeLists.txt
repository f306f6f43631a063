add_executable(test_host main.cpp)
target_link_libraries(test_host PRIVATE app_host_server seccomp)
