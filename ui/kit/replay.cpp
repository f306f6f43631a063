#include "ui/kit/replay.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::kit {

Header Replay::header(Millis /*now*/) const {
    return {title_, "a past game", fmt::format("{} {} of {}", capitalised(unit_), step_, last_)};
}

std::vector<Binding> Replay::bindings(Millis /*now*/) {
    std::vector<Binding> table{{{Key::left, Key::right},
                                "←→",
                                "step",
                                "Go back or on by one " + unit_,
                                [this](Key pressed) {
                                    step_ = std::clamp(step_ + direction_of(pressed), 0, last_);
                                    return Transition{};
                                }}};
    for (Binding& action : actions()) {
        table.push_back(std::move(action));
    }
    table.push_back({{Key::up, Key::down, Key::home, Key::end},
                     "↑↓",
                     "start, end",
                     "Go to the start or the end",
                     [this](Key pressed) {
                         step_ = pressed == Key::up || pressed == Key::home ? 0 : last_;
                         return Transition{};
                     }});
    table.push_back(back_binding());
    return table;
}

}  // namespace arcade::kit
