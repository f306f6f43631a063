add_executable(train_ordering examples.cpp main.cpp training.cpp)
target_link_libraries(train_ordering PRIVATE engine_connect_solver fmt::fmt)
target_compile_options(train_ordering PRIVATE -Wno-psabi -O3)
