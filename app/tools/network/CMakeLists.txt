add_executable(train_network learner.cpp main.cpp self_play.cpp)
target_link_libraries(train_network PRIVATE engine_connect_network fmt::fmt)
target_compile_options(train_network PRIVATE -Wno-psabi -O3 -fno-math-errno -fassociative-math
  -fno-signed-zeros -fno-trapping-math)
