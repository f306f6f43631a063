#pragma once

#include <string>

#include "engine/core/random.hpp"
#include "engine/hosted/shared_table.hpp"

namespace arcade::test {

/// What anybody might try at a shared table, in turn or not: sitting down, leaving, letting the
/// time run out, or what `propose(seat)` gives. `now` moves on.
template <class Table, class Proposer>
typename Table::Move any_table_move(const Table& table, Random& random, hosted::Millis& now,
                                    Proposer propose) {
    using Kind = typename Table::Move::Kind;
    const int guests = static_cast<int>(table.seating().chairs().size()) + 2;
    const std::string name = "guest" + std::to_string(random.below(guests));
    Seat seat = table.seating().seat_for(name);
    now += random.below(3000);
    if (random.chance(4)) {
        now = random.chance(80) ? std::max(now, table.deadline().value_or(0)) : now;
        return Table::timeout(now);
    }
    if (random.chance(10)) {
        return {seat, random.chance(80) ? Kind::sit : Kind::leave, {}, name, now};
    }
    seat = random.chance(70) ? table.rounds().to_act().value_or(seat) : seat;
    return {seat, Kind::play, propose(seat), {}, now};
}

}  // namespace arcade::test
