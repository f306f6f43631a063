#pragma once

#include <string>

#include "tests/e2e/harness/tour.hpp"

namespace arcade::test {

/// The arcade as a job of an interactive shell, which is what makes Ctrl+Z work.
class Job : private LivedInHome, public Console {
public:
    explicit Job(const Stop& stop, bool in_script = false)
        : Console({.arguments = {"--norc", "--noediting", "-ib"},
                   .program = "/bin/bash",
                   .environment = {{"PS1", "prompt> "}, {"ARCADE", program_path("arcade")}},
                   .home = path()}) {
        std::string command = "\"$ARCADE\"";
        for (const std::string& argument : arguments_for(stop)) {
            command += " " + argument;
        }
        wait_for("prompt> ");
        press((in_script ? "sh -c '" + command + "; echo script $?'" : command) + "\r");
        walk_to(stop, *this);
    }

    void suspend() {
        press(keys::ctrl_z);
        wait_for("Stopped");
        wait_until_idle();
    }
};

}  // namespace arcade::test
