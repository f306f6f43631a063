# Loading shared libraries would take as long as all the rest of the arcade's start-up. ncurses and
# the C library are always the system's.
option(ARCADE_STATIC "Link SQLite, utf8proc, libcsv, fmt and the C++ runtime in, to start faster" ON)

add_library(app_static_linking INTERFACE)
add_library(app_static_sqlite INTERFACE)
find_library(SQLITE_ARCHIVE libsqlite3.a)
find_library(UTF8PROC_ARCHIVE libutf8proc.a)
find_library(CSV_ARCHIVE libcsv.a)
if(ARCADE_STATIC AND NOT ARCADE_SANITIZE AND SQLITE_ARCHIVE AND UTF8PROC_ARCHIVE AND CSV_ARCHIVE
   AND fmt_VERSION VERSION_LESS 10 AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(app_static_fmt OBJECT fmt.cpp)
  target_link_libraries(app_static_fmt PRIVATE fmt::fmt)
  target_sources(app_static_linking INTERFACE $<TARGET_OBJECTS:app_static_fmt>)
  # The shared ones are still named further on, and are dropped when nothing is left to need them.
  target_link_options(app_static_linking INTERFACE -static-libstdc++ -static-libgcc
    LINKER:--as-needed,--whole-archive,${UTF8PROC_ARCHIVE},${CSV_ARCHIVE},--no-whole-archive)
  # What is linked in whole but never used would still be paged in and relocated.
  target_link_options(app_static_linking INTERFACE LINKER:--gc-sections)
  # The check runs its program, since mold 1.10 takes the flag and links one that glibc refuses.
  if(NOT CMAKE_CROSSCOMPILING)
    include(CheckCXXSourceRuns)
    set(CMAKE_REQUIRED_LINK_OPTIONS LINKER:--fatal-warnings,-z,pack-relative-relocs)
    check_cxx_source_runs("int main() {}" PACKED_RELOCATIONS_RUN)
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
  endif()
  if(PACKED_RELOCATIONS_RUN)
    target_link_options(app_static_linking INTERFACE LINKER:-z,pack-relative-relocs)
  endif()
  target_link_libraries(app_static_sqlite INTERFACE
    -Wl,--whole-archive,${SQLITE_ARCHIVE},--no-whole-archive m)
endif()
