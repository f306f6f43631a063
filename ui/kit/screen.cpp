#include "ui/kit/screen.hpp"

namespace arcade::kit {

Transition Transition::push(ScreenPtr screen) {
    return {.pushed = std::move(screen)};
}

Transition Transition::replace(ScreenPtr screen) {
    return {.pops = 1, .pushed = std::move(screen)};
}

Transition Transition::pop() {
    return {.pops = 1};
}

Transition Transition::home() {
    // The first screen is never popped, so any number that is large enough will do.
    constexpr int all = 1'000'000;
    return {.pops = all};
}

Transition Transition::quit() {
    return {.quits = true};
}

Transition Transition::mention(std::string text) {
    return {.notice = std::move(text), .notice_is_brief = true};
}

Transition Transition::refuse(const Error& reason) {
    return {.notice = reason.message};
}

Transition Transition::report(const Status& status) {
    return status ? Transition{} : refuse(status.error());
}

Transition Transition::open(Result<ScreenPtr> screen) {
    return screen ? push(*std::move(screen)) : refuse(screen.error());
}

Binding back_binding() {
    return {{Key::escape, key('q')}, "Esc", "back", "Go back; Q does too", [](Key) {
                return Transition::pop();
            }};
}

}  // namespace arcade::kit
