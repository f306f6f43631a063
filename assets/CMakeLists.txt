# The assembler copies each file into the program, so an asset is read in place and costs
# nothing until it is used.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX "/")

set(EMBED_LINES "")
set(TABLE_ROWS "")
set(paths "")
foreach(file IN LISTS files)
  set(path ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  string(MAKE_C_IDENTIFIER "asset_${file}" symbol)
  # The hash makes the generated source, and so any compiler cache's key, follow the contents.
  file(MD5 ${path} hash)
  string(APPEND EMBED_LINES "ARCADE_EMBED(${symbol}, \"${path}\", \"${hash}\")\n")
  string(APPEND TABLE_ROWS "    if (name == \"${file}\") { return std::string_view(${symbol}, ${symbol}_end); }\n")
  list(APPEND paths ${path})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
configure_file(assets.cpp.in assets.cpp @ONLY)

add_library(assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
target_include_directories(assets PUBLIC ${PROJECT_SOURCE_DIR})
