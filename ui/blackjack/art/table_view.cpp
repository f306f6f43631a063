#include "ui/blackjack/art/table_view.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/art/tray.hpp"
#include "ui/kit/celebration.hpp"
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

void draw_name(Canvas& canvas, Rect area, std::string_view name, std::string_view total) {
    area = area.below((area.height - 2) / 2);
    canvas.line(area, name, "felt.text", kit::Align::right);
    canvas.line(area.row(1), total, "felt.title", kit::Align::right);
}

/// Where there is little room, a soft total loses its other value, and a bust one its number.
std::string split_total(const ShownHand& hand, int width) {
    std::string text = total_text(hand, false);
    if (kit::width_of(text) <= width) {
        return text;
    }
    return hand.total.bust() ? "bust" : std::to_string(hand.total.best());
}

void draw_split_labels(Canvas& canvas, const TableLayout& layout, const TableState& table) {
    for (int i = 0; i < std::ssize(table.hands); ++i) {
        const ShownHand& hand = table.hands[i];
        Rect row = layout.hand_area(table, i).row(-1);
        const bool is_last = i + 1 == std::ssize(table.hands);
        row.width =
            (is_last ? layout.splits.right() : layout.hand_area(table, i + 1).x - 1) - row.x;
        const bool active = i == table.active();
        const std::string stake = stake_text(hand);
        const std::string total =
            (active ? "▸" : "") +
            split_total(hand, row.width - kit::width_of(stake) - (active ? 2 : 1));
        canvas.line(row, total, active ? "selected" : "felt.title");
        canvas.line(row.right_columns(row.width - kit::width_of(total) - 1), stake,
                    hand.outcome ? role_for(hand.gain.cents()) : "felt.text");
    }
}

/// `room` is the table as it will be once the moving card has landed.
void draw_labels(Canvas& canvas, const TableLayout& layout, const Scene& scene,
                 const TableState& room) {
    const TableState& table = scene.moment.table;
    draw_name(canvas, layout.label(room, dealer_hand), "Dealer",
              total_text(table.dealer, has_blackjack(table, table.dealer)));
    if (room.hands.size() == 1) {
        draw_name(canvas, layout.label(room, 0), scene.player,
                  total_text(table.hands[0], has_blackjack(table, table.hands[0])));
    } else if (table.hands.size() > 1) {
        draw_split_labels(canvas, layout, table);
    }
}

void draw_lettering(Canvas& canvas, Rect rows, const std::vector<std::string>& lines) {
    for (int row = 0; row < std::min<int>(rows.height, static_cast<int>(lines.size())); ++row) {
        // Each line is shorter than the one above, so that together they curve like the real thing.
        const Rect arc = rows.row(row).centred({rows.width * (row == 0 ? 8 : 6) / 10, 1});
        const std::string text = " " + lines[row] + " ";
        if (arc.width >= kit::width_of(text) + 4) {
            canvas.fill(arc, "felt.line", U'─');
            canvas.line(arc, "╰", "felt.line");
            canvas.line(arc, "╯", "felt.line", kit::Align::right);
        }
        canvas.line(rows.row(row), text, "felt.line", kit::Align::centre);
    }
}

/// News of a trophy takes the second row whole, if what comes before it fits in the first.
void draw_centred(Canvas& canvas, Rect rows, std::string_view message, std::string_view role) {
    const std::size_t star = message.find(" ★");
    if (rows.height == 2 && star != std::string_view::npos &&
        width_of(message.substr(0, star)) <= rows.width) {
        canvas.line(rows, message.substr(0, star), role, kit::Align::centre);
        canvas.line(rows.row(1), message.substr(star + 1), role, kit::Align::centre);
    } else if (rows.height == 1) {
        canvas.line(rows, message, role, kit::Align::centre);
    } else {
        kit::draw_paragraph(canvas, rows, message, role, kit::Align::centre);
    }
}

/// In large letters if they fit above the message, and otherwise as a band across the table.
void draw_blackjack(Canvas& canvas, Rect above, Rect rows, std::string_view message) {
    constexpr std::string_view cheer = "Blackjack! ";
    if (!above.empty() && message.starts_with(cheer)) {
        message.remove_prefix(cheer.size());
    }
    if (constexpr int large_letters = 4;
        above.height >= large_letters && canvas.appearance().pixels()) {
        kit::draw_banner(canvas, above, "Blackjack!");
        draw_centred(canvas, rows, message, "felt.good");
        return;
    }
    if (!above.empty()) {
        canvas.fill(rows.row(-1), "selected");
        canvas.line(rows.row(-1), "★ ★ ★  BLACKJACK!  ★ ★ ★", "selected", kit::Align::centre);
    }
    canvas.fill(rows, "selected");
    draw_centred(canvas, rows, message, "selected");
}

void draw_alert(Canvas& canvas, Rect row, const Scene& scene) {
    const int width = std::max(kit::width_of(scene.alert) + 4, row.width * 8 / 10);
    canvas.fill(row.centred({width, 1}), scene.alert_role);
    canvas.line(row, scene.alert, scene.alert_role, kit::Align::centre);
}

/// All that is printed or said between the hands, and under the buttons.
void draw_words(Canvas& canvas, const TableLayout& layout, const Scene& scene, bool split) {
    const Rect free = layout.middle.top_rows(layout.middle.height - (split ? 1 : 0));
    const Rect message =
        free.bottom_rows(std::min(split ? 1 : 2, kit::wrapped_rows(scene.message, free.width)));
    const Rect above = free.top_rows(free.height - message.height);
    const bool alerts_above = !scene.alert.empty() && !scene.blackjack && !above.empty();
    if (scene.blackjack) {
        draw_blackjack(canvas, above, message, scene.message);
    } else {
        draw_message(canvas, message, scene);
        const Rect cloth = above.top_rows(above.height - (alerts_above ? 1 : 0));
        draw_lettering(canvas, cloth.below(cloth.height > 2 ? 1 : 0), scene.lettering);
    }
    if (!scene.alert.empty()) {
        draw_alert(canvas, alerts_above ? above.bottom_rows(1) : layout.remark, scene);
    }
    if (scene.alert.empty() || alerts_above) {
        canvas.line(layout.remark, scene.remark, "felt.text", kit::Align::centre);
    }
}

/// Stakes come from the player's side of the table. Winnings come from the dealer's, and losses go
/// there.
void draw_chips(Canvas& canvas, const TableLayout& layout, const ChipArt& art, const Scene& scene) {
    const ShownHand& hand = scene.moment.table.hands[0];
    const std::optional<Event>& event = scene.moment.event;
    art.draw_spot(canvas, layout.spot, hand, scene.payout >= 1);
    if (event && (event->kind == Event::Kind::bet || event->kind == Event::Kind::doubled)) {
        art.draw_moving(canvas, {layout.spot.x + 2, layout.buttons.y}, layout.spot, event->amount,
                        0.5);
    } else if (scene.payout < 1 && hand.gain != Money{}) {
        const double moved = (std::floor(scene.payout * 3) + 1) / 4;
        art.draw_moving(canvas, {layout.dealer.right() - 8, layout.dealer.y}, layout.spot,
                        hand.stake, hand.gain > Money{} ? moved : 1 - moved);
    }
}

void draw_shoe(Canvas& canvas, const TableLayout& layout, const CardArt& art,
               std::string_view caption) {
    const CardSize size = layout.shoe_cards;
    art.draw(canvas, layout.shoe.origin() + Point{2, 0}, {}, size);
    art.draw(canvas, layout.shoe.origin() + Point{1, 0}, {}, size);
    art.draw(canvas, layout.shoe.origin(), {}, size);
    if (canvas.appearance().pixels()) {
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
        art.draw(canvas, along(from, target, progress), event.card, fan.size(), {true});
    } else {
        const auto [width, height] = size_of(fan.size());
        const Rect place =
            Rect{target.x, target.y, width, height}.centred(size_of(layout.shoe_cards));
        art.draw_moving(canvas, along(layout.shoe.origin(), place.origin(), progress),
                        layout.shoe_cards);
    }
}

/// The cards at rest have made room already for the one that moves, which is drawn over them.
void draw_cards(Canvas& canvas, const TableLayout& layout, const CardArt& art, const Moment& moment,
                const TableState& table) {
    const Mover mover = moment.event ? mover_of(*moment.event, moment.table) : Mover{};
    for (int hand = dealer_hand; hand < std::ssize(table.hands); ++hand) {
        const Fan fan = layout.fan(table, hand);
        const std::vector<Face>& cards = table.hand(hand).cards;
        const int count = static_cast<int>(cards.size());
        for (int i = 0; i < count; ++i) {
            if (hand != mover.hand || i != mover.index) {
                art.draw(canvas, fan.corner(i), cards[i], fan.size(), fan.overlap(i, count));
            }
        }
    }
    if (mover.index >= 0) {
        draw_mover(canvas, layout, art, moment, layout.fan(table, mover.hand), mover.index);
    }
}

/// The cloth shows where a card will go.
void draw_place(Canvas& canvas, const Fan& fan, int index) {
    const auto [width, height] = size_of(fan.size());
    const Point corner = fan.corner(index);
    kit::draw_frame(canvas, {corner.x, corner.y, width, height}, "felt.line");
}

void draw_first_places(Canvas& canvas, const TableLayout& layout) {
    for (const int hand : {dealer_hand, 0}) {
        draw_place(canvas, layout.fan({}, hand), 0);
        draw_place(canvas, layout.fan({}, hand), 1);
    }
}

/// Each split hand's chips, and the place of a second card that is still to come.
void draw_split_places(Canvas& canvas, const TableLayout& layout, const ChipArt& art,
                       const TableState& table, bool paid) {
    for (int i = 0; i < std::ssize(table.hands); ++i) {
        const Fan fan = layout.fan(table, i);
        if (table.hands[i].cards.size() == 1 && fan.size() > CardSize::tiny) {
            draw_place(canvas, fan, 1);
        }
        if (const std::optional<Rect> pile = layout.pile(table, i)) {
            art.draw_pile(canvas, *pile, table.hands[i], paid);
        }
    }
}

}  // namespace

void draw_message(Canvas& canvas, Rect rows, const Scene& scene) {
    if (scene.message_role == scene.alert_role) {
        canvas.fill(rows, scene.alert_role);
    }
    draw_centred(canvas, rows, scene.message, scene.message_role);
}

void draw_table(Canvas& canvas, const TableLayout& layout, const TableArt& art,
                const Scene& scene) {
    TableState landed = scene.moment.table;
    if (scene.moment.event) {
        landed.apply(*scene.moment.event);
    } else if (landed.hands[0].cards.empty() && landed.dealer.cards.empty()) {
        draw_first_places(canvas, layout);
    }
    if (layout.rail) {
        kit::draw_frame(canvas, *layout.rail, "felt.line");
    }
    const bool tray_for_shoe = scene.tray && !layout.tray && scene.shoe.empty();
    if (!tray_for_shoe) {
        draw_shoe(canvas, layout, art.cards, scene.shoe);
    }
    if (scene.tray && (layout.tray || tray_for_shoe)) {
        draw_tray(canvas, layout.tray.value_or(layout.shoe.right_columns(tray_width)), *scene.tray);
    }
    const bool split = landed.hands.size() > 1;
    draw_words(canvas, layout, scene, split);
    draw_labels(canvas, layout, scene, landed);
    if (split) {
        draw_split_places(canvas, layout, art.chips, landed, scene.payout >= 1);
    }
    draw_cards(canvas, layout, art.cards, scene.moment, landed);
    if (scene.takes_bets && !split) {
        draw_chips(canvas, layout, art.chips, scene);
    }
}

std::vector<std::string> lettering_for(const Rules& rules) {
    return {fmt::format("BLACKJACK PAYS {} TO {}", rules.pays.to, rules.pays.per),
            rules.hit_soft_17 ? "DEALER HITS SOFT 17" : "DEALER STANDS ON ALL 17s"};
}

}  // namespace arcade::blackjack
