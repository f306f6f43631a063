#include "ui/blackjack/table/table_view.hpp"

#include <cmath>

#include <fmt/core.h>

#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

using kit::Canvas;
using kit::Point;
using kit::Rect;

/// Motion is in a few steps whatever the frame rate, which bounds what a deal sends over a link.
double stepped(double progress, Event::Kind kind, CardSize size) {
    const double steps =
        (kind == Event::Kind::revealed ? 2 : 3) * (size == CardSize::large ? 3 : 1);
    return (std::floor(progress * steps) + 1) / (steps + 1);
}

Point along(Point from, Point to, double progress) {
    return {kit::between(from.x, to.x, progress), kit::between(from.y, to.y, progress)};
}

std::string total_text(const ShownHand& hand, bool blackjack) {
    if (blackjack) {
        return "Blackjack";
    }
    if (hand.total.bust()) {
        return fmt::format("{} bust", hand.total.hard);
    }
    if (hand.cards.empty()) {
        return {};
    }
    // With a card face down, the dealer's ace is no choice of the player's.
    const bool hides_a_card = std::ranges::count(hand.cards, Face{}) > 0;
    const bool either =
        hand.total.soft() && !hand.closed && !hides_a_card && hand.total.best() < best_total;
    return either ? fmt::format("{} or {}", hand.total.hard, hand.total.best())
                  : std::to_string(hand.total.best());
}

/// Only a table with bets knows a blackjack, and never on a split hand.
bool has_blackjack(const TableState& table, const ShownHand& hand) {
    return table.hands.size() == 1 && table.hands[0].stake > Money{} && hand.cards.size() == 2 &&
           hand.total.best() == best_total;
}

/// The stake as a chip, and after the round what became of it.
void draw_stake(Canvas& canvas, Rect row, const ShownHand& hand, std::string_view role) {
    if (hand.stake == Money{}) {
        return;
    }
    if (hand.outcome) {
        canvas.line(row, hand.gain == Money{} ? "push" : to_signed_string(hand.gain),
                    role_for(hand.gain.cents()));
        return;
    }
    const std::string amount = to_string(hand.stake);
    const bool padded = role == "chip" && kit::width_of(amount) + 2 <= row.width;
    canvas.line(row, padded ? " " + amount + " " : amount, role);
}

/// Returns the rows below it.
Rect draw_name(Canvas& canvas, Rect area, std::string_view name, std::string_view total) {
    area = area.below((area.height - 3) / 2);
    canvas.line(area, name, "felt.text");
    canvas.line(area.row(1), total, "felt.title");
    return area.below(area.height > 4 ? 3 : 2);
}

void draw_split_labels(Canvas& canvas, const TableLayout& layout, const TableState& table) {
    const auto active =
        std::ranges::find(table.hands, false, &ShownHand::closed) - table.hands.begin();
    for (int i = 0; i < std::ssize(table.hands); ++i) {
        const ShownHand& hand = table.hands[i];
        const Rect row = layout.hand_area(table, i).row(-1);
        const std::string total =
            (i == active ? "▸" : "") +
            (row.width >= 18 ? total_text(hand, false) : std::to_string(hand.total.best()));
        canvas.line(row, total, i == active ? "selected" : "felt.title");
        draw_stake(canvas, row.right_columns(row.width - kit::width_of(total) - 1), hand,
                   "felt.text");
    }
}

void draw_labels(Canvas& canvas, const TableLayout& layout, const Scene& scene) {
    const TableState& table = scene.moment.table;
    draw_name(canvas, layout.dealer_label, "Dealer",
              total_text(table.dealer, has_blackjack(table, table.dealer)));
    if (table.hands.size() > 1) {
        draw_split_labels(canvas, layout, table);
        return;
    }
    const ShownHand& hand = table.hands[0];
    const Rect below = draw_name(canvas, layout.player_label, scene.player,
                                 total_text(hand, has_blackjack(table, hand)));
    const bool fits =
        kit::width_of(to_signed_string(std::max(hand.stake, hand.gain))) <= below.width;
    draw_stake(canvas, fits ? below : layout.player.row(-1), hand, "chip");
}

void draw_shoe(Canvas& canvas, const TableLayout& layout, const CardArt& art,
               std::string_view caption) {
    const CardSize size = layout.shoe_cards;
    art.draw(canvas, layout.shoe.origin() + Point{2, 0}, {}, size);
    art.draw(canvas, layout.shoe.origin() + Point{1, 0}, {}, size);
    art.draw(canvas, layout.shoe.origin(), {}, size);
    if (canvas.look().pixels()) {
        const Rect edges = layout.shoe.top_rows(size_of(size).height).inset(0, 1).right_columns(2);
        canvas.fill(edges, "card.edge", U'▏');
    }
    if (kit::width_of(caption) <= layout.shoe.width) {
        canvas.line(layout.shoe.row(size_of(size).height), caption, "felt.dim", kit::Align::centre);
    }
}

/// The card that an event moves or turns, on the table as it is after the event.
struct Mover {
    int hand = dealer_hand;
    int index = -1;
};

Mover mover_of(const Event& event, const TableState& before) {
    const std::vector<Face>& cards = before.hand(event.hand).cards;
    switch (event.kind) {
        case Event::Kind::dealt:
        case Event::Kind::dealt_face_down:
            return {event.hand, static_cast<int>(cards.size())};
        case Event::Kind::revealed:
            return {event.hand, static_cast<int>(std::ranges::find(cards, Face{}) - cards.begin())};
        case Event::Kind::split:
            return {event.hand + 1, 0};
        default:
            return {};
    }
}

/// The card that the moment's event brings to the table, or turns on it.
void draw_mover(Canvas& canvas, const TableLayout& layout, const CardArt& art, const Moment& moment,
                const Fan& fan, int index) {
    const Event& event = *moment.event;
    const double progress = stepped(moment.progress, event.kind, layout.cards);
    const Point target = fan.corner(index);
    if (event.kind == Event::Kind::revealed) {
        art.draw_turning(canvas, target, event.card, fan.size(), progress);
    } else if (event.kind == Event::Kind::split) {
        const Point from = layout.fan(moment.table, event.hand).corner(1);
        art.draw(canvas, along(from, target, progress), event.card, fan.size(), true);
    } else {
        const auto [width, height] = size_of(fan.size());
        const Rect place =
            Rect{target.x, target.y, width, height}.centred(size_of(layout.shoe_cards));
        art.draw_moving(canvas, along(layout.shoe.origin(), place.origin(), progress),
                        layout.shoe_cards);
    }
}

/// The cards at rest have made room already for the one that moves, which is drawn over them.
void draw_cards(Canvas& canvas, const TableLayout& layout, const CardArt& art,
                const Moment& moment) {
    TableState table = moment.table;
    Mover mover;
    if (moment.event) {
        mover = mover_of(*moment.event, table);
        table.apply(*moment.event);
    }
    for (int hand = dealer_hand; hand < std::ssize(table.hands); ++hand) {
        const Fan fan = layout.fan(table, hand);
        const std::vector<Face>& cards = table.hand(hand).cards;
        for (int i = 0; i < std::ssize(cards); ++i) {
            if (hand != mover.hand || i != mover.index) {
                art.draw(canvas, fan.corner(i), cards[i], fan.size(), fan.on_another(i));
            }
        }
    }
    if (mover.index >= 0) {
        draw_mover(canvas, layout, art, moment, layout.fan(table, mover.hand), mover.index);
    }
}

/// Before the first deal, the cloth shows where the cards will go.
void draw_places(Canvas& canvas, const TableLayout& layout) {
    for (const Rect row : {layout.dealer, layout.player}) {
        const auto [width, height] = size_of(layout.cards);
        for (int i = 0; i < 2; ++i) {
            kit::draw_frame(canvas, {row.x + i * (width + 1), row.y, width, height}, "felt.line");
        }
    }
}

}  // namespace

void draw_table(Canvas& canvas, const TableLayout& layout, const CardArt& art, const Scene& scene) {
    if (!scene.moment.event && scene.moment.table.hands[0].cards.empty()) {
        draw_places(canvas, layout);
    }
    draw_shoe(canvas, layout, art, scene.shoe);
    draw_labels(canvas, layout, scene);
    const Rect message = layout.message.top_rows(scene.moment.table.hands.size() > 1 ? 1 : 2);
    kit::draw_paragraph(canvas, layout.indented(message, kit::width_of(scene.message)),
                        scene.message, scene.message_role);
    canvas.line(layout.indented(layout.remark, kit::width_of(scene.remark)), scene.remark,
                scene.remark_role);
    draw_cards(canvas, layout, art, scene.moment);
}

std::string_view role_for(std::int64_t gain) {
    if (gain == 0) {
        return "felt.title";
    }
    return gain > 0 ? "felt.good" : "felt.bad";
}

}  // namespace arcade::blackjack
