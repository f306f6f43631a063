# LEMON is used through its headers alone, and is not looked for here, so that whoever builds only
# the solo arcade can do without it. It needs what C++20 took out of std::allocator.
add_library(engine_hosted_matching STATIC matching.cpp)
target_include_directories(engine_hosted_matching PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(engine_hosted_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_compile_options(engine_hosted_matching PRIVATE
  $<$<CONFIG:Sanitized>:-O2> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
set_target_properties(engine_hosted_matching PROPERTIES CXX_STANDARD 17)
