# Loading shared C++ libraries would take as long as all the rest of the arcade's start-up. ncurses
# and the C library are always the system's.
option(ARCADE_STATIC "Link SQLite, fmt and the C++ runtime into arcade, for a faster start" ON)

add_library(app_linkage INTERFACE)
find_library(SQLITE_ARCHIVE libsqlite3.a)
if(ARCADE_STATIC AND NOT ARCADE_SANITIZE AND SQLITE_ARCHIVE AND fmt_VERSION VERSION_LESS 10
   AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(app_linkage INTERFACE fmt.cpp)
  # The shared ones are still named further on, and are dropped when nothing is left to need them.
  target_link_libraries(app_linkage INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,${SQLITE_ARCHIVE}> m)
  target_link_options(app_linkage INTERFACE -static-libstdc++ -static-libgcc LINKER:--as-needed)
endif()
