#pragma once

#include <optional>
#include <vector>

#include "ui/kit/stack.hpp"

namespace arcade::terminal {

/// Hands keys to the stack, but not those that no finger pressed. A keyboard's first repeat and a
/// mouse wheel's first arrow look like any key: only what follows tells. So where one would play,
/// it waits a moment. All other keys pass at once.
class KeyFilter {
public:
    /// Keyboards wait 250 to 660 ms before they repeat.
    static constexpr kit::Millis longest_repeat_delay = 800;
    /// Then they repeat at least this often.
    static constexpr kit::Millis longest_repeat_interval = 120;
    /// A notch of the wheel is this many arrows or more, each within `wheel_gap` of the last.
    static constexpr int wheel_arrows = 3;
    static constexpr kit::Millis wheel_gap = 12;

    explicit KeyFilter(kit::Stack& stack) : stack_(stack) {}

    /// What came in one read. Call it with nothing once the deadline has passed.
    void feed(const std::vector<kit::Input>& inputs, kit::Millis time);

    [[nodiscard]] std::optional<kit::Millis> deadline() const;

private:
    struct Waiting {
        kit::Key key = kit::Key::up;
        bool is_arrow = false;
        int count = 1;
        kit::Millis until = 0;
    };

    /// Whether the key is now waiting, or has been dealt with.
    bool hold_back(kit::Key pressed, kit::Millis time, bool bunched);
    void release(kit::Millis time);

    kit::Stack& stack_;
    std::optional<Waiting> waiting_;
    /// Only the key that was pressed last can repeat.
    std::optional<kit::Key> last_key_;
    kit::Millis last_time_ = 0;
};

}  // namespace arcade::terminal
