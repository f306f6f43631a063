arcade_library(engine_core Threads::Threads)
# Vectors pass only between functions that are always inlined, so their ABI never comes into it.
target_compile_options(engine_connect_solver PRIVATE -Wno-psabi)
# Unoptimised, the search is too slow even for its own tests.
target_compile_options(engine_connect_solver PRIVATE -O2)
