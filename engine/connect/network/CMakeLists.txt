arcade_library(engine_connect_solver)
# Vectors pass only between functions that are always inlined, so their ABI never comes into it.
target_compile_options(engine_connect_network PRIVATE -O2 -Wno-psabi)

set(WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/weights.bin)
file(MD5 ${WEIGHTS} WEIGHTS_HASH)
file(SIZE ${WEIGHTS} WEIGHTS_BYTES)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${WEIGHTS})
configure_file(weights.cpp.in weights.cpp @ONLY)
target_sources(engine_connect_network PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/weights.cpp)
