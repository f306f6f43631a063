#include "ui/blackjack/art/chips.hpp"

#include <string>

#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

/// The greatest denomination that the amount holds.
std::string chip_role(Money amount) {
    for (const int dollars : {500, 100, 25, 5}) {
        if (amount >= Money::dollars(dollars)) {
            return "chip." + std::to_string(dollars);
        }
    }
    return "chip.1";
}

int chips_left(const ShownHand& hand, bool paid) {
    if (hand.stake == Money{} || (hand.outcome && hand.gain == -hand.stake)) {
        return 0;
    }
    return hand.doubled || (paid && hand.gain > Money{}) ? 2 : 1;
}

}  // namespace

void ChipArt::draw_spot(kit::Canvas& canvas, kit::Rect area, const ShownHand& hand,
                        bool paid) const {
    kit::Rect row = area.centred({area.width, 1});
    if (area.size().holds(spot_size)) {
        const kit::Rect spot = area.centred(spot_size);
        kit::draw_frame(canvas, spot, "felt.line");
        draw_pile(canvas, spot.below(1).top_rows(pile_size.height), hand, paid);
        row = spot.row(chips_left(hand, paid) > 0 ? spot.height - 2 : spot.height / 2);
        canvas.line(row, hand.stake == Money{} ? "BET" : "", "felt.line", kit::Align::centre);
    }
    if (hand.stake == Money{}) {
        return;
    }
    std::string text = stake_text(hand);
    if (const int width = kit::width_of(text); width > row.width) {
        // A fortune may reach the cards, so it goes along their foot, which says nothing new.
        row = {area.right() - width, area.bottom() - 1, width, 1};
    } else if (!hand.outcome && width + 2 <= row.width) {
        text = " " + text + " ";
    }
    canvas.line(row, text, hand.outcome ? role_for(hand.gain.cents()) : "chip", kit::Align::centre);
}

void ChipArt::draw_pile(kit::Canvas& canvas, kit::Rect area, const ShownHand& hand,
                        bool paid) const {
    const int chips = chips_left(hand, paid);
    for (int chip = 0; chip < chips; ++chip) {
        draw_chip(canvas, area.centred(pile_size).origin() + kit::Point{2 - chips + 2 * chip, 0},
                  hand.stake);
    }
}

void ChipArt::draw_moving(kit::Canvas& canvas, kit::Point from, kit::Rect area, Money amount,
                          double progress) const {
    const bool with_art = area.size().holds(spot_size);
    const kit::Point to = with_art ? area.centred(spot_size).origin() + kit::Point{2, 1}
                                   : area.centred({3, 1}).origin();
    const kit::Point corner{kit::between(from.x, to.x, progress),
                            kit::between(from.y, to.y, progress)};
    if (with_art) {
        draw_chip(canvas, corner, amount);
    } else {
        canvas.text(corner, "($)", "chip");
    }
}

void ChipArt::draw_chip(kit::Canvas& canvas, kit::Point corner, Money amount) const {
    if (!canvas.appearance().pixels()) {
        kit::stamp(canvas, corner + kit::Point{0, 1}, art_.picture("lines"),
                   canvas.appearance().style("felt.title"));
        return;
    }
    const kit::Picture& picture = art_.picture("pixels");
    const kit::Colour colour = canvas.appearance().colour(chip_role(amount));
    for (int y = 0; y < picture.size().height; ++y) {
        for (int x = 0; x < picture.size().width; ++x) {
            const char32_t pixel = picture.at({x, y});
            canvas.pixel({corner.x + x, 2 * corner.y + y},
                         pixel == U'#' ? colour : art_.colour(pixel, canvas.appearance()));
        }
    }
}

std::string stake_text(const ShownHand& hand) {
    if (!hand.outcome) {
        return to_string(hand.stake);
    }
    return hand.gain == Money{} ? "push" : to_signed_string(hand.gain);
}

std::string_view role_for(std::int64_t gain) {
    if (gain == 0) {
        return "felt.title";
    }
    return gain > 0 ? "felt.good" : "felt.bad";
}

}  // namespace arcade::blackjack
