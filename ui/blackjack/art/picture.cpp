#include "ui/blackjack/art/picture.hpp"

#include <algorithm>

#include "ui/blackjack/art/fan.hpp"

namespace arcade::blackjack {

void draw_hand(kit::Canvas& canvas, kit::Rect area, std::span<const Face> cards) {
    const int count = static_cast<int>(cards.size());
    const auto fits = [&](CardSize size) {
        const auto [width, height] = size_of(size);
        return area.size().holds({width + (count - 1) * (width * 3 / 4), height});
    };
    CardSize size = canvas.appearance().pixels() ? CardSize::large : CardSize::normal;
    while (size > CardSize::small && !fits(size)) {
        size = smaller(size);
    }
    const Fan fan(area.centred({Fan(area, count, size).width(), size_of(size).height}), count,
                  size);
    const CardArt art;
    for (int i = 0; i < count; ++i) {
        art.draw(canvas, fan.corner(i), cards[i], size, fan.overlap(i, count));
    }
}

void draw_picture(kit::Canvas& canvas, kit::Rect area) {
    constexpr std::array<Card, 4> cards{{{Rank::ace, Suit::spades},
                                         {Rank::king, Suit::hearts},
                                         {Rank::queen, Suit::clubs},
                                         {Rank::jack, Suit::diamonds}}};
    CardSize size = canvas.appearance().pixels() ? CardSize::large : CardSize::normal;
    while (size > CardSize::small &&
           !area.size().holds({2 * size_of(size).width - 2, size_of(size).height})) {
        size = smaller(size);
    }
    const int pitch = size_of(size).width + 1;
    const int count = std::clamp((area.width - 1) / pitch, 2, static_cast<int>(cards.size()));
    const Fan fan(area.inset(1, 0).centred({count * pitch - 1, size_of(size).height}), count, size);
    const CardArt art;
    canvas.fill(area, "felt");
    for (int i = 0; i < count; ++i) {
        art.draw(canvas, fan.corner(i), cards[i], size, fan.overlap(i, count));
    }
}

}  // namespace arcade::blackjack
