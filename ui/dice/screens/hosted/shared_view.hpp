#pragma once

#include <optional>
#include <set>
#include <string>

#include "ui/dice/control/hosted_dice.hpp"
#include "ui/dice/screens/dice_art.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/services.hpp"

namespace arcade::dice {

struct SharedLayout {
    explicit SharedLayout(kit::Rect area);

    kit::Rect cloth;
    std::optional<kit::Rect> rail;
    kit::Rect dice;
    /// Beside the dice. In a narrow window the players have one row, and the chat has none.
    kit::Rect players;
    kit::Rect chat;
    kit::Rect verdict;
    kit::Rect status;
    kit::Rect calls;
    kit::Rect bet;
};

/// A shared table at one moment, from one seat.
struct SharedView {
    const AnyTable& table;
    Seat own{};
    kit::Millis since_throw = roll_time;
    /// What the guest is about to bet, while the table waits for them.
    std::optional<Call> call;
    std::string bet;
    std::string status;
    std::set<Seat> away;

    [[nodiscard]] bool rolling() const { return since_throw < roll_time; }
    /// Without the result of dice that are still moving.
    [[nodiscard]] Money pool(Seat seat) const;
};

void draw_shared_table(kit::Canvas& canvas, const SharedLayout& layout, const SharedView& view);

[[nodiscard]] kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services);

}  // namespace arcade::dice
