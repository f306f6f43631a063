cmake_minimum_required(VERSION 3.22)
project(terminal-arcade
  VERSION 3.0.0
  DESCRIPTION "Connect Four, Over/Under 7 and Blackjack for the terminal"
  LANGUAGES CXX)

option(ARCADE_HOST "Build the host, which installing and the tests need too" ON)
option(ARCADE_TESTS "Build the tests, the benchmarks and the asset generators" OFF)
option(ARCADE_WERROR "Treat warnings as errors" OFF)
set(ARCADE_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
option(ARCADE_FUZZ "Build the libFuzzer targets too, with clang" OFF)
option(ARCADE_PRECOMPILE "Give the libraries a precompiled header of the standard one" OFF)
option(ARCADE_QUICK_TEST_BUILD "Give the tests a precompiled header, and link them with mold" OFF)

if(ARCADE_FUZZ)
  set(ARCADE_TESTS ON)
  set(ARCADE_SANITIZE address,undefined)
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_FLAGS_SANITIZED "-O0 -g1")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  -Wnon-virtual-dtor -Wold-style-cast -Woverloaded-virtual -Wimplicit-fallthrough
  # Designated initialisers leave members at their defaults on purpose.
  -Wno-missing-field-initializers
  # g++ 12 sees overlaps inside std::string's own operator+ (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # clang 19 blames us for what libstdc++ 12's own std::stable_sort calls.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# g++ spends an eighth of its time collecting garbage, unless it may have more memory first.
cmake_host_system_information(RESULT memory_mb QUERY TOTAL_PHYSICAL_MEMORY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR heap_kb "${memory_mb} * 1024 / ${cores} / 4")
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=${heap_kb}>)
if(ARCADE_WERROR)
  add_compile_options(-Werror)
endif()
if(ARCADE_SANITIZE)
  add_compile_options(-fsanitize=${ARCADE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # Instrumented, optional and variant look uninitialised to g++.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${ARCADE_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # Without this, fmt/core.h no longer declares fmt::format.
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()

# Where nearly all the running time goes. Optimising the rest as much would only slow the build.
set(hot_folders "^(engine/(core|dice|blackjack|connect|hosted)$|engine/.*/(coach|computer|counting|hosted|network|opening|simulator|solver)|ui/kit|ui/terminal|ui/connect/screens/board|ui/blackjack/(art|screens/hosted)|app/host/(ssh|system))")
set(search_folders "^engine/.*/(coach|computer|counting|network|simulator|solver)$")
# Leaving these out of the rest takes 6% off a first build.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(without_slow_passes -fno-tree-pta -fno-ipa-modref -fno-tree-dominator-opts -fno-dse
    -fno-tree-dse -fno-tree-loop-optimize -fno-move-loop-invariants)
endif()

function(arcade_optimise target folder)
  if(folder MATCHES "${search_folders}")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O2>)
  elseif(folder MATCHES "${hot_folders}")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O1>)
  else()
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O1;${without_slow_passes}>"
      # At this level an empty optional looks uninitialised to g++ (GCC bug 80635).
      $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
  # Searches parse nothing, and tracing their comparisons would take nearly all of a fuzzer's time.
  if(ARCADE_FUZZ AND NOT folder MATCHES "${search_folders}")
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link
      -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/untraced.txt)
  endif()
endfunction()

# A precompiled header fits only the optimisation that it was made with, so there are two.
# The lint compiles without them, and so finds an include that is missing.
function(arcade_precompile target folder)
  # From a precompiled header g++ gives false warnings about std::string's own code, so it gets
  # none where warnings are checked.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND ARCADE_WERROR)
    return()
  endif()
  # These have options or macros of their own.
  if(folder MATCHES "${search_folders}|^ui/terminal$|^app/tools/")
    return()
  endif()
  set(header precompiled_cold)
  if(folder MATCHES "${hot_folders}")
    set(header precompiled_hot)
  endif()
  if(NOT TARGET ${header})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
    add_library(${header} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    arcade_optimise(${header} ${folder})
    target_compile_options(${header} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fpch-instantiate-templates>)
    target_link_libraries(${header} PRIVATE fmt::fmt)
    target_precompile_headers(${header} PRIVATE <algorithm> <array> <cmath> <deque> <functional>
      <map> <memory> <numeric> <optional> <ranges> <span> <stop_token> <string> <variant> <vector>
      <fmt/format.h>)
  endif()
  target_link_libraries(${target} PRIVATE fmt::fmt)
  target_precompile_headers(${target} REUSE_FROM ${header})
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow;-Wno-stringop-overread;-Wno-array-bounds>")
endfunction()

# In a unity build the folders that match one of these are one unit, so that the templates that they
# share are compiled once. That takes a third less time.
set(compiled_together
  "^engine/connect/(progress|reasons|route|study|tutor)$"
  "^engine/blackjack/(review|training)$"
  "^ui/(catalogue|control|home|lines|lines/home)$"
  "^app/games/[^/]*$"
  "^app/games/[^/]*/hosted$")
foreach(game IN ITEMS blackjack connect dice)
  list(APPEND compiled_together "^ui/${game}/(control|figures|lines|screens)$")
endforeach()

# The library that compiles a folder's sources: its own, or that of the first in its group.
function(arcade_compiled_in result name folder)
  set(${result} ${name} PARENT_SCOPE)
  foreach(group IN LISTS compiled_together)
    if(CMAKE_UNITY_BUILD AND folder MATCHES "${group}")
      get_property(first GLOBAL PROPERTY "first of ${group}")
      if(first)
        set(${result} ${first} PARENT_SCOPE)
      else()
        set_property(GLOBAL PROPERTY "first of ${group}" ${name})
      endif()
    endif()
  endforeach()
endfunction()

# Makes the current folder one library, named after its path: engine/core is engine_core.
# The arguments are the libraries that it uses.
function(arcade_library)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  arcade_compiled_in(library ${name} ${folder})
  if(library STREQUAL name)
    add_library(${name} STATIC)
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    arcade_optimise(${name} ${folder})
    if(ARCADE_PRECOMPILE)
      arcade_precompile(${name} ${folder})
    endif()
  else()
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${library})
    list(REMOVE_ITEM ARGN ${library})
  endif()
  target_sources(${library} PRIVATE ${sources})
  target_link_libraries(${library} PUBLIC ${ARGN})
endfunction()

# Adds every folder below the current one that has a CMakeLists.txt.
function(arcade_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

if(ARCADE_TESTS)
  enable_testing()
endif()

# Ninja builds in this order. The engine ends with small units, so no core waits long for another.
add_subdirectory(assets)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(engine)
if(ARCADE_TESTS)
  add_subdirectory(tests)
endif()
