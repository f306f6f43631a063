#include "ui/blackjack/table/picture.hpp"

#include "ui/blackjack/table/fan.hpp"

namespace arcade::blackjack {

void draw_picture(kit::Canvas& canvas, kit::Rect area) {
    constexpr std::array<Card, 2> cards{{{Rank::ace, Suit::spades}, {Rank::king, Suit::hearts}}};
    CardSize size = canvas.look().pixels() ? CardSize::large : CardSize::normal;
    while (size > CardSize::small &&
           !area.size().holds({2 * size_of(size).width - 2, size_of(size).height})) {
        size = smaller(size);
    }
    const kit::Rect place =
        area.inset(1, 0).centred({2 * size_of(size).width + 1, size_of(size).height});
    const Fan fan(place, cards.size(), size);
    const CardArt art;
    canvas.fill(area, "felt");
    for (int i = 0; i < std::ssize(cards); ++i) {
        art.draw(canvas, fan.corner(i), cards[i], size, fan.overlap(i, cards.size()));
    }
}

}  // namespace arcade::blackjack
