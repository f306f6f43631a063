#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "tests/e2e/harness/console.hpp"

// Talking to a program in lines, on a terminal or through pipes.

namespace arcade::test {

inline void reply(Console& program, std::string_view prompt, std::string_view answer) {
    program.wait_until([&](const Display&) { return program.output().ends_with(prompt); }, prompt);
    const std::size_t asked = program.output().size();
    program.press(std::string(answer) + "\r");
    program.wait_until([&](const Display&) { return program.output().size() > asked; }, "an echo");
}

struct PipedRun {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a shell command, which finds this build's programs, with no stream on a terminal.
inline PipedRun run_piped(const std::string& command, std::string_view input = "",
                          const std::string& home = "") {
    const Folder files;
    write_file(files / "in", input);
    Console shell({.arguments = {"-c",
                                 fmt::format(R"(PATH="${{1%/*}}:$PATH"; cd || exit
                                                      {{ {}; }} <"$2/in" >"$2/out" 2>"$2/err")",
                                             command),
                                 "sh", program_path("arcade"), files.path()},
                   .program = "/bin/sh",
                   .home = home});
    const int status = shell.wait_for_exit();
    return {status, read_file(files / "out"), read_file(files / "err")};
}

}  // namespace arcade::test
