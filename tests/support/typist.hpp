#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/lines/console.hpp"

namespace arcade::test {

using Answers = std::vector<std::string>;
using Dialogue = std::function<void(lines::Console&)>;

struct Conversation {
    /// What a terminal would show, with each answer after its prompt.
    std::string text;
    /// Where in the text each answer begins, and the end of input if it was met.
    std::vector<std::size_t> answer_offsets;
    lines::Ending ending = lines::Ending::finished;

    [[nodiscard]] bool shows(std::string_view part) const {
        return text.find(part) != std::string::npos;
    }
    [[nodiscard]] std::string prompt(std::size_t answer) const;
};

/// Types the answers one at a time, each only when it is asked for.
Conversation talk(const Dialogue& dialogue, const Answers& answers,
                  lines::ConsoleOptions options = {});

}  // namespace arcade::test
