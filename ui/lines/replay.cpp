#include "ui/lines/replay.hpp"

#include <map>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::lines {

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

std::string step_hint(const Console& console, const Replay& replay) {
    return std::string(trim(fmt::format(
        "Type a {}'s number, 1 to {}, or next, back, start, end or done; Enter is {}. {}",
        replay.unit, replay.last, replay.usual, hint_for(console, replay.commands))));
}

}  // namespace

void explain_steps(Console& console, const Replay& replay) {
    console.say(replay.last == 0 ? fmt::format("There are no {}s to go through.", replay.unit)
                                 : step_hint(console, replay));
}

bool ask_for_step(Console& console, const Replay& replay, int step) {
    const auto take = [&](std::string_view answer) -> Result<bool> {
        if (run_command(console, replay.commands, answer)) {
            return true;
        }
        return parse_step(answer, replay, step).map([&](std::optional<int> wanted) {
            if (wanted) {
                replay.show(*wanted);
            }
            return wanted.has_value();
        });
    };
    return replay.last > 0 &&
           console.ask({replay.prompt, step_hint(console, replay), replay.usual}, take);
}

void step_through(Console& console, Replay replay, int& step) {
    replay.show = [&step, show = replay.show](int wanted) {
        step = wanted;
        show(step);
    };
    explain_steps(console, replay);
    while (ask_for_step(console, replay, step)) {
    }
}

}  // namespace arcade::lines
