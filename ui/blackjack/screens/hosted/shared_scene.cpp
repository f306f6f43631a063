#include "ui/blackjack/screens/hosted/shared_scene.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ui/blackjack/screens/scenes.hpp"

namespace arcade::blackjack {
namespace {

/// The round's events, of which that many at the end are new. The bets were down before the deal.
EventLog log_of(std::span<const TableEvent> events, std::size_t fresh) {
    EventLog log;
    for (std::size_t index = 0; index < events.size(); ++index) {
        log.add(events[index].event);
        if (index + fresh < events.size() || events[index].event.kind == Event::Kind::bet) {
            log.begin_move();
        }
    }
    return log;
}

std::optional<int> chair_index(const std::vector<std::optional<Seat>>& chairs,
                               std::optional<Seat> seat) {
    const auto found = std::ranges::find(chairs, seat);
    return seat && found != chairs.end() ? std::optional(static_cast<int>(found - chairs.begin()))
                                         : std::nullopt;
}

}  // namespace

SharedAnimation::SharedAnimation(const AnyTable& table)
    : cursor_(table.rounds()),
      deal_(log_of(table.rounds().events(), 0)),
      chairs_(table.seating().chairs()),
      last_to_act_(table.rounds().to_act()) {
    for (const hosted::SeatEvent& event : table.seat_events()) {
        const auto free = std::ranges::find(chairs_, std::optional<Seat>());
        if (event.kind > hosted::SeatEvent::Kind::timed_out && !chair_index(chairs_, event.seat) &&
            free != chairs_.end()) {
            *free = event.seat;
        }
    }
}

void SharedAnimation::follow(const AnyTable& table, kit::Millis now) {
    const SharedRounds& rounds = table.rounds();
    const std::span<const TableEvent> fresh = cursor_.take(rounds);
    if (fresh.empty()) {
        chairs_ = table.seating().chairs();
    } else {
        deal_ = {log_of(rounds.events(), fresh.size()), now};
    }
    for (std::size_t chair = 0; chair < chairs_.size(); ++chair) {
        if (!chairs_[chair] || !rounds.place_of(*chairs_[chair])) {
            chairs_[chair] = table.seating().chairs()[chair];
        }
    }
    const bool dealt = !fresh.empty() && fresh.size() == rounds.events().size();
    mover_ = dealt ? std::nullopt : last_to_act_;
    if (dealt || rounds.to_act()) {
        last_to_act_ = rounds.to_act();
    }
}

Moment SharedAnimation::moment_of(const SharedRounds& rounds, std::optional<Seat> seat,
                                  kit::Millis now) const {
    const std::optional<int> place = seat ? rounds.place_of(*seat) : std::nullopt;
    return deal_.at(now, [&](std::size_t index) {
        const std::optional<int> player = rounds.events()[index].player;
        return !player || player == place;
    });
}

ShownChair SharedAnimation::chair_of(const AnyTable& table, std::optional<Seat> seat,
                                     kit::Millis now) const {
    const SharedRounds& rounds = table.rounds();
    ShownChair chair{.seat = seat, .moment = moment_of(rounds, seat, now)};
    if (!seat) {
        return chair;
    }
    chair.name = table.seating().name(*seat);
    // What the events still to be shown do to the chips is left out.
    const Money to_come = moment_of(rounds, seat, end()).table.flow - chair.moment.table.flow;
    chair.chips = rounds.player(*seat).chips() - to_come;
    if (const std::optional<Money> bet = rounds.next_bet(*seat)) {
        chair.chips -= *bet;
        chair.moment.table.hands = {{.stake = *bet}};
        chair.moment.table.insurance = {};
    }
    chair.standing = table.standing(*seat, chair.chips);
    const TableState& cards = chair.moment.table;
    chair.acting = over(now) ? seat == rounds.to_act()
                             : seat == mover_ && cards.active() < std::ssize(cards.hands);
    return chair;
}

SharedScene SharedAnimation::scene(const AnyTable& table, Seat own, kit::Millis now) const {
    const SharedRounds& rounds = table.rounds();
    SharedScene shared;
    for (const std::optional<Seat>& seat : chairs_) {
        shared.chairs.push_back(chair_of(table, seat, now));
    }
    const std::optional<int> own_chair = chair_index(chairs_, own);
    const auto first = std::ranges::find_if(chairs_, [](auto seat) { return seat.has_value(); });
    shared.watching = !own_chair;
    shared.focus = own_chair.value_or(
        chair_index(chairs_, over(now) ? last_to_act_ : mover_)
            .value_or(first == chairs_.end() ? 0 : static_cast<int>(first - chairs_.begin())));

    // The last round stays in view until the guest has bet on the next.
    if (rounds.next_bet(own)) {
        for (ShownChair& chair : shared.chairs) {
            const Money bet = chair.seat ? rounds.next_bet(*chair.seat).value_or(Money{}) : Money{};
            chair.moment = {{.hands = {{.stake = bet}}}};
        }
    }
    const ShownChair& focus = shared.chairs[shared.focus];
    shared.scene = {.moment = focus.moment,
                    .player = shared.watching ? focus.name : "You",
                    .shoe = fmt::format("{} left", rounds.dealer().cards_left()),
                    .lettering = lettering_for(rounds.rules()),
                    .takes_bets = true};
    return shared;
}

void add_result(Scene& scene, const SharedRounds& rounds, Seat seat) {
    if (!rounds.to_act() && rounds.place_of(seat) && !rounds.next_bet(seat)) {
        const Scene own = scene_of(rounds.view(seat));
        scene.message = own.message;
        scene.message_role = own.message_role;
        scene.blackjack = own.blackjack;
    }
}

SharedScene resting_scene(const AnyTable& table, Seat own) {
    SharedScene shared = SharedAnimation(table).scene(table, own, 0);
    add_result(shared.scene, table.rounds(), own);
    return shared;
}

}  // namespace arcade::blackjack
