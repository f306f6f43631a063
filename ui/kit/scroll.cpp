#include "ui/kit/scroll.hpp"

namespace arcade::kit {

void Scroll::set_extent(int lines, int visible) {
    last_first_ = std::max(0, lines - visible);
    page_ = std::max(1, visible - 1);
    first_ = std::min(first_, last_first_);
}

void Scroll::add_bindings(std::vector<Binding>& bindings) {
    if (last_first_ == 0) {
        return;
    }
    const auto scroll = [this](Key pressed) {
        const int step = pressed == Key::up || pressed == Key::down ? 1 : page_;
        first_ = std::clamp(first_ + direction_of(pressed) * step, 0, last_first_);
        return Transition{};
    };
    bindings.push_back({{Key::up, Key::down, Key::page_up, Key::page_down},
                        "↑↓",
                        "scroll",
                        "Scroll; Page Up and Page Down go further",
                        scroll});
}

}  // namespace arcade::kit
