if(NOT ARCADE_HOST)
  install(CODE [[message(FATAL_ERROR "This build has no host yet. Run app/run --build first.")]])
  return()
endif()

include(GNUInstallDirs)

arcade_library(app_cli)
target_compile_definitions(app_packaging PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
add_executable(fill_template main/fill_template.cpp)
target_link_libraries(fill_template PRIVATE app_packaging)

# The manual page and the completions are filled in from the program's own table of options.
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(filled arcade.6 arcade.bash arcade.fish arcade.zsh)
foreach(file IN LISTS filled)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/templates/${file})
  add_custom_command(OUTPUT ${file}
    COMMAND fill_template ${template} ${file}
    DEPENDS fill_template ${template}
    VERBATIM)
endforeach()
add_custom_target(manual ALL DEPENDS ${filled})
file(CONFIGURE OUTPUT alias.6 CONTENT ".so man6/arcade.6\n")

# app/run builds the programs and nothing else.
install(CODE "
  if(NOT EXISTS [[${here}/arcade.6]])
    execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]]
      --target manual COMMAND_ERROR_IS_FATAL ANY)
  endif()")

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS arcade connectfour connectN)
# `arcade host` looks for these here, so that they need not be on the PATH.
install(TARGETS arcade-host arcade-guest
  DESTINATION ${CMAKE_INSTALL_BINDIR}/../libexec/terminal-arcade)
install(FILES terminal-arcade.service DESTINATION lib/systemd/system)
install(FILES ${here}/arcade.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
foreach(program IN ITEMS connectfour connectN)
  install(FILES ${here}/alias.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 RENAME ${program}.6)
endforeach()
install(FILES ${here}/arcade.zsh DESTINATION ${share}/zsh/site-functions RENAME _arcade)
# These two shells look for a file with the program's name.
foreach(program IN ITEMS arcade connectfour connectN)
  install(FILES ${here}/arcade.bash
    DESTINATION ${share}/bash-completion/completions RENAME ${program})
  install(FILES ${here}/arcade.fish
    DESTINATION ${share}/fish/vendor_completions.d RENAME ${program}.fish)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
# These libraries are compiled into the programs, so their licences go with them.
foreach(library IN ITEMS libcli11-dev libcsv-dev libfmt-dev liblemon-dev libspdlog-dev
    libsqlitecpp-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${library}/copyright
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${library} OPTIONAL)
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC
  FILES_MATCHING REGEX "[.](md|png|gif)$")

# The project has no address of its own, so the default is at a name reserved for that case.
set(ARCADE_MAINTAINER "The Terminal Arcade authors <nobody@terminal-arcade.invalid>"
  CACHE STRING "Who makes the package, as Name <address>")
configure_file(changelog.in changelog @ONLY)
install(FILES ${here}/changelog TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${ARCADE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION "\
Three games for a full-screen terminal or, line by line, for screen readers
and scripts. Connect Four has a solver, hints and puzzles; Blackjack has a
coach that knows the exact odds. Every move is saved. It can also be hosted,
for friends to join with ssh.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The symbols alone would let in older versions, which lack what the SQL and the login need.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.38), libssh-4 (>= 0.10)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ncurses-term, python3")
include(CPack)
