#include "ui/terminal/key_filter.hpp"

#include <algorithm>
#include <utility>

namespace arcade::terminal {
namespace {

using Arrival = kit::Stack::Arrival;

/// Nobody taps a key this many times between two reads: it is held, and was held up on the way.
constexpr int bunch_size = 3;

}  // namespace

void KeyFilter::feed(const std::vector<kit::Input>& inputs, kit::Millis time) {
    // Keys that were waiting while the program was busy are not late.
    if (waiting_ && inputs.empty() && time >= waiting_->until) {
        release(time);
    }
    if (!inputs.empty()) {
        // What a key would do depends on whether an animation has ended since the last frame.
        stack_.advance(time);
    }
    for (const kit::Input& input : inputs) {
        const kit::Key* pressed = std::get_if<kit::Key>(&input);
        if (waiting_ && input != kit::Input(waiting_->key)) {
            release(time);
        }
        const bool bunched = std::ranges::count(inputs, input) >= bunch_size;
        if (pressed == nullptr || !hold_back(*pressed, time, bunched)) {
            stack_.handle(input, time, bunched ? Arrival::bunched : Arrival::prompt);
        }
        last_key_ = pressed != nullptr ? std::optional(*pressed) : std::nullopt;
        last_time_ = time;
    }
}

std::optional<kit::Millis> KeyFilter::deadline() const {
    return waiting_ ? std::optional(waiting_->until) : std::nullopt;
}

bool KeyFilter::hold_back(kit::Key pressed, kit::Millis time, bool bunched) {
    const kit::Millis gap = time - last_time_;
    if (waiting_ && waiting_->is_arrow) {
        ++waiting_->count;
        waiting_->until = time + wheel_gap;
    } else if (waiting_) {
        waiting_.reset();
        stack_.handle(pressed, time, Arrival::bunched);
    } else if (stack_.arrow_plays(pressed)) {
        waiting_ = {.key = pressed, .is_arrow = true, .until = time + wheel_gap};
    } else if (!bunched && pressed == last_key_ && gap >= kit::Stack::repeat_gap &&
               gap <= longest_repeat_delay && stack_.would_stake(pressed)) {
        waiting_ = {.key = pressed, .until = time + longest_repeat_interval};
    } else {
        return false;
    }
    return true;
}

void KeyFilter::release(kit::Millis time) {
    const Waiting waited = std::exchange(waiting_, std::nullopt).value();
    for (int i = 0; i < waited.count && waited.count < wheel_arrows; ++i) {
        stack_.handle(waited.key, time, waited.is_arrow ? Arrival::prompt : Arrival::deliberate);
    }
}

}  // namespace arcade::terminal
