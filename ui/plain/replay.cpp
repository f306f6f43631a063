#include "ui/plain/replay.hpp"

#include <map>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::plain {

namespace {

/// Nothing for "done".
Result<std::optional<int>> parse_step(std::string_view answer, const Replay& replay, int step) {
    const std::string word = lower_case(answer);
    if (word == "done") {
        return std::optional<int>();
    }
    const std::map<std::string_view, int> named{
        {"next", step + 1}, {"back", step - 1}, {"start", 1}, {"end", replay.last}};
    const std::optional<int> wanted = named.contains(word) ? named.at(word) : parse_integer(word);
    if (!wanted) {
        return Error{quote(answer) + " is not an answer. Type ? for those that are."};
    }
    if (*wanted < 1 || *wanted > replay.last) {
        return Error{
            fmt::format("The {}s go from 1 to {}. Type done to stop.", replay.unit, replay.last)};
    }
    return wanted;
}

}  // namespace

void step_through(Console& console, const Replay& replay, int& step) {
    if (replay.last == 0) {
        console.say(fmt::format("There are no {}s to go through.", replay.unit));
        return;
    }
    const Question question{
        replay.prompt,
        fmt::format("Type a {}'s number, 1 to {}, or next, back, start, end or done; Enter is {}.",
                    replay.unit, replay.last, replay.usual),
        replay.usual};
    console.say(std::string(trim(question.hint + " " + hint_for(console, replay.commands))));
    const auto parse = [&](std::string_view answer) { return parse_step(answer, replay, step); };
    const Ending ending = converse([&] {
        while (const std::optional<int> wanted =
                   ask_with(replay.commands, console, question, parse)) {
            step = *wanted;
            replay.show(step);
        }
    });
    if (ending != Ending::finished) {
        Console::leave(ending);
    }
}

}  // namespace arcade::plain
