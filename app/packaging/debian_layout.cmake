# CPack runs this on the staged files, just before it packs them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

# Below /usr, Debian's zsh looks only here.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9 --no-name ${pages} ${share}/doc/terminal-arcade/changelog
  COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides
  ${share}/lintian/overrides/terminal-arcade COPYONLY NO_SOURCE_PERMISSIONS)
file(CHMOD ${share}/lintian ${share}/lintian/overrides PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
