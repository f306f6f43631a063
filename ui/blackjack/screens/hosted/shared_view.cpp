#include "ui/blackjack/screens/hosted/shared_view.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

using kit::Align;
using kit::Canvas;
using kit::Rect;

/// Room for "bust" and a space.
constexpr int total_width = 5;

std::string short_total(const ShownHand& hand) {
    if (hand.cards.empty()) {
        return {};
    }
    return hand.total.bust() ? "bust" : std::to_string(hand.total.best());
}

/// "17", "Blackjack", or each of the split hands: "18/bust/20".
std::string totals_of(const TableState& table) {
    const ShownHand& first = table.hands.front();
    if (table.hands.size() == 1 && first.cards.size() == 2 && first.total.best() == best_total) {
        return "Blackjack";
    }
    std::vector<std::string> totals(table.hands.size());
    std::ranges::transform(table.hands, totals.begin(), short_total);
    return fmt::to_string(fmt::join(totals, "/"));
}

/// All of a player's stakes as one, with the round's gain once it is settled.
ShownHand stakes_of(const TableState& table) {
    ShownHand all{.outcome = table.hands.back().outcome, .gain = table.flow};
    for (const ShownHand& hand : table.hands) {
        all.stake += hand.stake;
    }
    return all;
}

/// At the end of the row. Returns the columns that they took, with a space.
int draw_stakes(Canvas& canvas, Rect row, const TableState& table) {
    const ShownHand all = stakes_of(table);
    if (all.stake == Money{}) {
        return 0;
    }
    const std::string text = stake_text(all);
    canvas.line(row, text, all.outcome ? role_for(all.gain.cents()) : "chip", Align::right);
    return kit::width_of(text) + 1;
}

void draw_player_name(Canvas& canvas, Rect row, const ShownChair& chair) {
    const std::string_view idle = chair.away ? "felt.dim" : "felt.title";
    const std::string name = (chair.acting ? "▸" : "") + chair.name;
    canvas.fill(row.left_columns(std::min(row.width, kit::width_of(name) + 1)), "felt");
    canvas.line(row, name, chair.acting ? "selected" : idle);
}

/// "bo  17  $10".
void draw_chair_line(Canvas& canvas, Rect row, const ShownChair& chair) {
    const TableState& table = chair.moment.table;
    const Rect rest = row.left_columns(row.width - draw_stakes(canvas, row, table));
    std::string totals = totals_of(table);
    if (constexpr int least_name = 4; kit::width_of(totals) + least_name >= rest.width) {
        totals = table.hands.size() > 1 ? fmt::format("×{}", table.hands.size()) : "BJ";
    }
    canvas.line(rest, totals, "felt.text", Align::right);
    draw_player_name(canvas, rest.left_columns(rest.width - kit::width_of(totals) - 1), chair);
}

/// A long hand in a small place loses its suits, so that a counter still sees every card.
void draw_small_hand(Canvas& canvas, Rect area, const CardArt& art, const ShownHand& hand) {
    const int count = static_cast<int>(hand.cards.size());
    const int places = std::max(2, count);
    const CardSize size = Fan::size_for(area.size(), places, CardSize::normal);
    if (size == CardSize::tiny && area.width / size_of(size).width * area.height < count) {
        std::string ranks;
        for (const Face& face : hand.cards) {
            ranks += std::string(index_of(face.value().rank)) + (2 * count > area.width ? "" : " ");
        }
        canvas.line(area, ranks, "felt.title");
        return;
    }
    // With gaps between them, the tiny cards of split hands would seem to lie in columns.
    const int unspaced = std::min(area.width, places * size_of(size).width);
    const Fan fan(size == CardSize::tiny ? area.left_columns(unspaced) : area, places, size);
    for (int index = 0; index < count; ++index) {
        art.draw(canvas, fan.corner(index), hand.cards[index], size, fan.overlap(index, count));
    }
}

/// Split hands lie one under another, or two abreast in a wide chair.
Rect split_hand_area(Rect cards, int index, int hands) {
    const int columns = cards.width >= 30 ? 2 : 1;
    const int height = cards.height / ((hands + columns - 1) / columns);
    return {cards.x + index % columns * (cards.width / columns), cards.y + index / columns * height,
            cards.width / columns - (columns - 1), height};
}

void draw_split_hands(Canvas& canvas, Rect cards, const CardArt& art, const ShownChair& chair) {
    const TableState& table = chair.moment.table;
    const int hands = static_cast<int>(table.hands.size());
    for (int index = 0; index < hands; ++index) {
        const ShownHand& hand = table.hands[index];
        const Rect area = split_hand_area(cards, index, hands);
        const bool active = chair.acting && index == table.active();
        const std::string_view idle = hand.outcome ? role_for(hand.gain.cents()) : "felt.text";
        canvas.line(area.left_columns(total_width - 1).row(area.height >= 4 ? 1 : 0),
                    (active ? "▸" : "") + short_total(hand), active ? "selected" : idle,
                    Align::right);
        draw_small_hand(canvas, area.right_columns(area.width - total_width), art, hand);
    }
}

/// What stands beside the stake, under a player's cards.
std::string caption_of(const TableState& table) {
    const ShownHand& first = table.hands.front();
    if (table.hands.size() > 1) {
        return fmt::format("{} hands", table.hands.size());
    }
    if (first.stake == Money{}) {
        return "no bet";
    }
    return totals_of(table) + (table.insurance > Money{} && !first.closed ? " insured" : "");
}

void draw_card_places(Canvas& canvas, Rect area) {
    const CardSize size = Fan::size_for(area.size(), 2, CardSize::normal);
    const Fan fan(area, 2, size);
    for (int index = 0; index < 2 && size > CardSize::tiny; ++index) {
        const kit::Point corner = fan.corner(index);
        kit::draw_frame(canvas, {corner.x, corner.y, size_of(size).width, size_of(size).height},
                        "felt.line");
    }
}

void draw_chair(Canvas& canvas, Rect area, const CardArt& art, const ShownChair& chair) {
    const std::string chips = chair.away ? "away" : chair.standing;
    // A short rule before an amount would pass for a minus sign.
    if (area.width - kit::width_of(chair.name) - kit::width_of(chips) > 5) {
        canvas.fill(area.top_rows(1), "felt.line", U'─');
    }
    canvas.line(area, " " + chips, "felt.dim", Align::right);
    draw_player_name(canvas, area.left_columns(area.width - kit::width_of(chips) - 1), chair);

    const TableState& table = chair.moment.table;
    const Rect cards = area.inset(0, 1);
    // At the chair's far end, the stake would seem to belong to the next player's total.
    const std::string caption = caption_of(table);
    const Rect foot = area.bottom_rows(1).left_columns(std::min(
        area.width, kit::width_of(caption) + 1 + kit::width_of(stake_text(stakes_of(table)))));
    canvas.line(foot.left_columns(foot.width - draw_stakes(canvas, foot, table)), caption,
                "felt.text");
    if (table.hands.size() > 1) {
        draw_split_hands(canvas, cards, art, chair);
    } else if (table.hands.front().cards.empty()) {
        draw_card_places(canvas, cards);
    } else {
        draw_small_hand(canvas, cards, art, table.hands.front());
    }
}

/// It is seen in two places on its way, which bounds what a deal sends over a link.
void draw_card_on_its_way(Canvas& canvas, kit::Point shoe, Rect area, const CardArt& art,
                          const Moment& moment) {
    if (moment.event && moment.event->kind == Event::Kind::dealt &&
        moment.event->hand != dealer_hand) {
        const double progress = moment.progress < 0.5 ? 0.45 : 0.85;
        const kit::Point place = area.centred(size_of(CardSize::small)).origin();
        art.draw_moving(
            canvas,
            {kit::between(shoe.x, place.x, progress), kit::between(shoe.y, place.y, progress)},
            area.height > 1 ? CardSize::small : CardSize::tiny);
    }
}

}  // namespace

void draw_shared_table(Canvas& canvas, const SharedLayout& layout, const TableArt& art,
                       const SharedScene& shared) {
    // A watcher's close-up goes from chair to chair, so all of them keep their places.
    const bool shows_all = shared.watching && layout.chairs_in_a_row();
    std::vector<const ShownChair*> chairs;
    for (int index = 0; index < std::ssize(shared.chairs); ++index) {
        if (shows_all || index != shared.focus) {
            chairs.push_back(&shared.chairs[index]);
        }
    }
    const int count = layout.others.height > 0 ? static_cast<int>(chairs.size()) : 0;
    for (int index = 0; index < count; ++index) {
        const Rect area = layout.chair(index, count);
        if (chairs[index]->seat) {
            area.height > 1 ? draw_chair(canvas, area, art.cards, *chairs[index])
                            : draw_chair_line(canvas, area, *chairs[index]);
        } else if (shared.offers_seats && area.height > 1) {
            canvas.line(area.centred({area.width, 1}), "empty seat", "felt.line", Align::centre);
        }
    }
    draw_table(canvas, layout.table, art, shared.scene);
    for (int index = 0; index < count; ++index) {
        draw_card_on_its_way(canvas, layout.table.shoe.origin(), layout.chair(index, count),
                             art.cards, chairs[index]->moment);
    }
}

}  // namespace arcade::blackjack
