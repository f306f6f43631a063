#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/rules.hpp"
#include "engine/blackjack/shoe.hpp"
#include "ui/blackjack/art/chips.hpp"
#include "ui/blackjack/art/layout.hpp"

namespace arcade::blackjack {

/// All that is drawn on the cloth, but for the buttons.
struct Scene {
    Moment moment;
    std::string player = "You";
    /// Under the shoe: "231 left".
    std::string shoe;
    /// Where there is no room for both, it takes the place of a shoe that has no caption.
    std::optional<Tray> tray;
    /// Printed on the cloth, the most important line first.
    std::vector<std::string> lettering;
    /// There is a betting spot.
    bool takes_bets = false;
    /// How far the chips that were won or lost have moved, from 0 to 1.
    double payout = 1;
    /// Between the dealer's cards and the player's.
    std::string message;
    std::string_view message_role = "felt.title";
    /// The round was won with a blackjack, and the message lies on a band that says so.
    bool blackjack = false;
    /// What must be seen at once. It lies on a plate above the message or, where there is no room,
    /// in the remark's place.
    std::string alert;
    std::string_view alert_role = "warning";
    /// Under the buttons.
    std::string remark;
};

struct TableArt {
    CardArt cards;
    ChipArt chips;
};

/// One in the alert's role lies on a plate.
void draw_message(kit::Canvas& canvas, kit::Rect rows, const Scene& scene);

/// Draws on cloth that is already there.
void draw_table(kit::Canvas& canvas, const TableLayout& layout, const TableArt& art,
                const Scene& scene);

/// What a casino prints on its cloth.
[[nodiscard]] std::vector<std::string> lettering_for(const Rules& rules);

}  // namespace arcade::blackjack
