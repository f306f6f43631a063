#pragma once

#include "engine/core/money.hpp"
#include "ui/blackjack/art/table_state.hpp"
#include "ui/kit/art.hpp"

namespace arcade::blackjack {

/// What a betting spot needs to show chips. In less room it shows only the amount.
inline constexpr kit::Size spot_size{11, 7};

/// What two chips take, one partly on the other.
inline constexpr kit::Size pile_size{9, 4};

/// Draws stakes from the art in assets/cards/chips.txt.
class ChipArt {
public:
    /// The hand's stake and, once it is settled, what became of it. Until `paid`, the chips lie as
    /// they did before that.
    void draw_spot(kit::Canvas& canvas, kit::Rect area, const ShownHand& hand, bool paid) const;

    /// The chips alone, in the middle of the area.
    void draw_pile(kit::Canvas& canvas, kit::Rect area, const ShownHand& hand, bool paid) const;

    /// A chip that far on its way from a point to the spot in the area.
    void draw_moving(kit::Canvas& canvas, kit::Point from, kit::Rect area, Money amount,
                     double progress) const;

private:
    void draw_chip(kit::Canvas& canvas, kit::Point corner, Money amount) const;

    kit::ArtFile art_{"cards/chips.txt"};
};

/// "$10", or after the round "+$10", "-$10" or "push".
[[nodiscard]] std::string stake_text(const ShownHand& hand);

/// The role for news of a gain, a loss or neither, by its sign.
[[nodiscard]] std::string_view role_for(std::int64_t gain);

}  // namespace arcade::blackjack
