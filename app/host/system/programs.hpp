#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace arcade::host {

/// The path of arcade-host or arcade-guest: beside the running program, or else where they are
/// installed. Throws if it cannot be run.
[[nodiscard]] std::string helper_program(std::string_view name);

/// Runs a program with only these descriptors, from 0 up, and this environment. The first word is
/// its path. It has a process group of its own and no controlling terminal, but stays in our
/// session: under autogrouping, priorities count only among the processes of one session.
/// It is killed if we are. Throws if no process is free.
pid_t start_program(std::vector<std::string> words, std::vector<std::string> environment,
                    std::span<const int> descriptors);

/// "NAME=value" for each of these that this process has.
[[nodiscard]] std::vector<std::string> own_variables(std::initializer_list<const char*> names);

/// The null-terminated array that `exec` takes, which points into the strings.
[[nodiscard]] std::vector<char*> exec_array(std::vector<std::string>& strings);

/// To the most that the system allows. Each connection takes two, and the usual limit is 1,024.
void raise_descriptor_limit();

}  // namespace arcade::host
