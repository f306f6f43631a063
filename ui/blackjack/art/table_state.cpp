#include "ui/blackjack/art/table_state.hpp"

#include <algorithm>

namespace arcade::blackjack {
namespace {

struct Timing {
    kit::Millis pause = 0;
    kit::Millis length = 0;
};

/// Once the hole card is up, the dealer leaves time to read each total.
Timing timing_of(Event::Kind kind, bool dealer_shows_all) {
    switch (kind) {
        case Event::Kind::dealt:
        case Event::Kind::dealt_face_down:
            return {dealer_shows_all ? 300 : 0, 180};
        case Event::Kind::bet:
        case Event::Kind::doubled:
            return {0, 120};
        case Event::Kind::revealed:
            return {200, 200};
        case Event::Kind::split:
            return {0, 200};
        case Event::Kind::busted:
            return {0, 250};
        default:
            return {};
    }
}

}  // namespace

TableState TableState::after(std::span<const Event> events) {
    TableState table;
    for (const Event& event : events) {
        table.apply(event);
    }
    return table;
}

int TableState::active() const {
    return static_cast<int>(std::ranges::find(hands, false, &ShownHand::closed) - hands.begin());
}

void TableState::apply(const Event& event) {
    ShownHand& here = hand(event.hand);
    switch (event.kind) {
        case Event::Kind::bet:
        case Event::Kind::doubled:
            here.stake += event.amount;
            here.doubled = event.kind == Event::Kind::doubled;
            flow -= event.amount;
            break;
        case Event::Kind::dealt:
            here.cards.emplace_back(event.card);
            here.total = event.total;
            break;
        case Event::Kind::dealt_face_down:
            here.cards.emplace_back();
            break;
        case Event::Kind::revealed:
            *std::ranges::find(here.cards, Face{}) = event.card;
            here.total = event.total;
            break;
        case Event::Kind::insured:
            insurance = event.amount;
            flow -= event.amount;
            break;
        case Event::Kind::insurance_settled:
            flow += insurance + event.amount;
            break;
        case Event::Kind::stood:
        case Event::Kind::busted:
            here.closed = true;
            break;
        case Event::Kind::split:
            here.cards.pop_back();
            here.total = Total{}.plus(value_of(event.card));
            hands.insert(hands.begin() + event.hand + 1,
                         ShownHand{{event.card}, here.total, event.amount});
            flow -= event.amount;
            break;
        case Event::Kind::settled:
            here = {here.cards,    event.total,  here.stake,  true,
                    event.outcome, event.amount, here.doubled};
            dealer.closed = true;
            flow += here.stake + event.amount;
            break;
        case Event::Kind::peeked:
        case Event::Kind::ran_out:
        case Event::Kind::new_deck:
        case Event::Kind::shuffled:
            break;
    }
}

DealAnimation::DealAnimation(const EventLog& round) {
    for (const Event& event : round.all()) {
        cues_.push_back({event});
    }
}

DealAnimation::DealAnimation(const EventLog& round, kit::Millis start) : DealAnimation(round) {
    end_ = start;
    bool dealer_shows_all = false;
    for (Cue& cue : std::span(cues_).last(round.latest().size())) {
        const auto [pause, length] = timing_of(cue.event.kind, dealer_shows_all);
        cue.span = {end_ + pause, length};
        end_ = cue.span.end();
        dealer_shows_all = dealer_shows_all || cue.event.kind == Event::Kind::revealed;
    }
}

kit::Millis DealAnimation::next_step(kit::Millis now) const {
    constexpr int steps = 3;
    for (const auto& [event, span] : cues_) {
        for (int step = 0; step <= steps && !span.over(now); ++step) {
            if (const kit::Millis time = span.start + (span.length * step + steps - 1) / steps;
                time > now) {
                return time;
            }
        }
    }
    return now;
}

Moment DealAnimation::at(kit::Millis now, const std::function<bool(std::size_t)>& concerns) const {
    Moment moment;
    for (std::size_t index = 0; const auto& [event, span] : cues_) {
        if (concerns && !concerns(index++)) {
            continue;
        }
        if (!span.over(now)) {
            if (now >= span.start) {
                moment.event = event;
                moment.progress = span.progress(now);
            }
            break;
        }
        moment.table.apply(event);
    }
    return moment;
}

}  // namespace arcade::blackjack
