#pragma once

#include <string>
#include <string_view>

#include "ui/blackjack/table/layout.hpp"

namespace arcade::blackjack {

/// All that is drawn on the cloth, but for the buttons.
struct Scene {
    Moment moment;
    std::string player = "You";
    /// Under the shoe: "231 left".
    std::string shoe;
    /// Between the dealer's cards and the player's.
    std::string message;
    std::string_view message_role = "felt.title";
    /// Under the buttons.
    std::string remark;
    std::string_view remark_role = "felt.text";
};

/// Draws on cloth that is already there.
void draw_table(kit::Canvas& canvas, const TableLayout& layout, const CardArt& art,
                const Scene& scene);

/// The role for news of a gain, a loss or neither, by its sign.
[[nodiscard]] std::string_view role_for(std::int64_t gain);

}  // namespace arcade::blackjack
