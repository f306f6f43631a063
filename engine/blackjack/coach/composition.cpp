#include "engine/blackjack/coach/composition.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

Error too_many(std::string_view cards, std::int64_t named, int held, int decks) {
    return {fmt::format("{} {} were given, but a shoe of {} holds only {}.", named, cards,
                        counted(decks, "deck"), held)};
}

std::string plural_of(Rank rank) {
    return std::string(name_of(rank)) + (rank == Rank::six ? "es" : "s");
}

}  // namespace

Composition::Composition(std::span<const Card> cards) {
    for (const Card card : cards) {
        add(value_of(card));
    }
}

Composition Composition::of_decks(int decks) {
    Composition shoe;
    for (const Rank rank : all_ranks) {
        shoe.add(value_of(rank), decks * static_cast<int>(all_suits.size()));
    }
    return shoe;
}

Total Composition::total() const {
    Total sum{.has_ace = count(1) > 0};
    for (const int value : all_values) {
        sum.hard += value * count(value);
    }
    return sum;
}

Result<Composition> shoe_without(int decks, std::span<const Rank> seen) {
    Composition shoe = Composition::of_decks(decks);
    const int of_a_rank = shoe.count(1);
    for (const Rank rank : all_ranks) {
        const auto named = std::ranges::count(seen, rank);
        if (rank != Rank::ten && named > of_a_rank) {
            return too_many(plural_of(rank), named, of_a_rank, decks);
        }
    }
    const auto tens = std::ranges::count_if(seen, [](Rank rank) { return value_of(rank) == 10; });
    if (tens > shoe.count(10)) {
        return too_many("tens and pictures", tens, shoe.count(10), decks);
    }
    for (const Rank rank : seen) {
        shoe.remove(value_of(rank));
    }
    return shoe;
}

}  // namespace arcade::blackjack
