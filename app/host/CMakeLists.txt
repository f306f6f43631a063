if(NOT ARCADE_HOST)
  # `arcade` itself starts and joins a host, and needs none of the host's libraries for that.
  foreach(folder IN ITEMS command owner system)
    add_subdirectory(${folder})
  endforeach()
  return()
endif()

arcade_subfolders()

add_executable(arcade-host main.cpp)
target_link_libraries(arcade-host PRIVATE app_host_server)
add_dependencies(arcade-host arcade-guest)
set_target_properties(arcade-host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
