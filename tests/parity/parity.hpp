#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/memory_archive.hpp"

namespace arcade::test {

/// One thing that the player does, in both front ends.
struct Step {
    /// Characters, with \n for Enter, \t for Tab, \b for Backspace, \033 for Esc, and the arrows
    /// ←↑→↓. "[Resign]" goes down a menu or a form to that row and presses Enter.
    std::string keys;
    /// The answers of a person at a terminal, who is asked to confirm.
    std::vector<std::string> lines;
    /// How long they think first.
    int seconds = 0;
};

/// The same seeded steps must leave the same games, ratings, trophies and other progress, whichever
/// front end takes them. A game adds its cases with INSTANTIATE_TEST_SUITE_P.
struct ParityCase {
    std::string name;
    /// A game's command, which gets the options, or an activity's short name.
    std::string place;
    Fields options;
    std::vector<Step> steps;
    /// Checks that the steps did what they were meant to, so that two failures cannot agree.
    std::function<void(MemoryArchive&)> check;

    friend void PrintTo(const ParityCase& tried, std::ostream* out) { *out << tried.name; }
};

class Parity : public testing::TestWithParam<ParityCase> {};

}  // namespace arcade::test
