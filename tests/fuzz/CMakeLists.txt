if(NOT ARCADE_FUZZ)
  return()
endif()

arcade_library(app_games tests_support ui_home ui_lines_home)

add_custom_target(fuzzers)
add_dependencies(test_programs fuzzers)

# Makes targets/NAME.cpp the program fuzz_NAME. The other arguments are the libraries that it uses.
function(arcade_fuzzer name)
  add_executable(fuzz_${name} targets/${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

arcade_fuzzer(amounts engine_core)
arcade_fuzzer(cards engine_blackjack_counting)
arcade_fuzzer(client_text app_host_ssh app_host_accounts)
arcade_fuzzer(door app_host_door)
arcade_fuzzer(guest_text app_host_guest app_host_accounts)
arcade_fuzzer(lines tests_fuzz)
arcade_fuzzer(positions engine_connect_study)
arcade_fuzzer(questions app_input)
arcade_fuzzer(records tests_fuzz)
arcade_fuzzer(screens tests_fuzz ui_terminal)
