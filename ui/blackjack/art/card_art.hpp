#pragma once

#include <array>
#include <optional>

#include "engine/blackjack/card.hpp"
#include "ui/kit/art.hpp"

namespace arcade::blackjack {

/// Pips and pictures begin at `normal`. `large` needs Look::pixels().
enum class CardSize { tiny, small, medium, normal, large };

[[nodiscard]] constexpr kit::Size size_of(CardSize size) {
    constexpr std::array<kit::Size, 5> sizes{{{3, 1}, {4, 4}, {7, 5}, {11, 9}, {23, 17}}};
    return sizes[static_cast<int>(size)];
}

[[nodiscard]] constexpr CardSize smaller(CardSize size) {
    return size == CardSize::tiny ? size : static_cast<CardSize>(static_cast<int>(size) - 1);
}

/// A card as the player sees it: empty if it lies face down.
using Face = std::optional<Card>;

/// How a card lies among the others of its hand.
struct Overlap {
    /// It needs an edge, or the two would run together.
    bool on_another = false;
    /// How many of its columns show, if the next card hides the rest.
    std::optional<int> showing;
};

/// Draws cards from the art in assets/cards/.
class CardArt {
public:
    void draw(kit::Canvas& canvas, kit::Point corner, Face face, CardSize size,
              Overlap overlap = {}) const;

    /// Face down at 0, on edge at a half, and face up at 1.
    void draw_turning(kit::Canvas& canvas, kit::Point corner, Card card, CardSize size,
                      double progress) const;

    /// Face down and without its border, which halves what a moving card sends to the terminal.
    void draw_moving(kit::Canvas& canvas, kit::Point corner, CardSize size) const;

private:
    void draw_back(kit::Canvas& canvas, kit::Rect area) const;
    void draw_front(kit::Canvas& canvas, kit::Rect area, Card card, CardSize size,
                    Overlap overlap = {}) const;
    void draw_pips(kit::Canvas& canvas, kit::Rect area, Card card, CardSize size) const;
    void draw_court(kit::Canvas& canvas, kit::Rect area, Card card, CardSize size) const;
    void paint_suit(kit::Canvas& canvas, kit::Point centre, Card card, int scale) const;

    kit::ArtFile pips_{"cards/pips.txt"};
    kit::ArtFile pixels_{"cards/pixels.txt"};
    kit::ArtFile lines_{"cards/lines.txt"};
};

}  // namespace arcade::blackjack
