#include "engine/blackjack/trophies.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>

#include "engine/core/session.hpp"

namespace arcade::blackjack {
namespace {

constexpr Trophy natural_trophy{"natural", "Natural", "Be dealt 21 in two cards, and win."};
constexpr Trophy five_cards_trophy{"five-cards", "Full hand", "Win a hand of five cards or more."};
constexpr Trophy split_trophy{"split", "Split decision", "Split a pair, and win every hand."};
constexpr Trophy book_trophy{"by-the-book", "By the book",
                             "Get a sitting's first 20 casino plays right, without the coach."};

constexpr std::array blackjack_trophies{natural_trophy, five_cards_trophy, split_trophy,
                                        book_trophy};

bool is_by_the_book(const HouseGame& /*game*/) {
    return false;
}

bool is_by_the_book(const CasinoGame& game) {
    const auto [judged, right] = game.ledger().accuracy();
    return !game.ledger().assisted() && judged >= 20 && right == judged;
}

template <class Game>
std::vector<Trophy> round_trophies(const Game& game) {
    if (std::ranges::count(game.events().latest(), Event::Kind::settled, &Event::kind) == 0) {
        return {};
    }
    const std::span<const Event> events = game.events().all();
    const auto count = [&](auto predicate) { return std::ranges::count_if(events, predicate); };
    const auto is_won = [](const Event& event) {
        return event.kind == Event::Kind::settled &&
               (event.outcome == Outcome::win || event.outcome == Outcome::blackjack);
    };
    const auto hands = count([](const Event& event) { return event.kind == Event::Kind::settled; });
    const auto cards = count([](const Event& event) {
        return event.kind == Event::Kind::dealt && event.hand != dealer_hand;
    });
    const bool all_won = count(is_won) == hands;
    const bool made_21 = count([&](const Event& event) {
                             return is_won(event) && event.total.best() == best_total;
                         }) > 0;
    return trophies_where({{natural_trophy, made_21 && cards == 2},
                           {five_cards_trophy, all_won && hands == 1 && cards >= 5},
                           {split_trophy, all_won && hands > 1},
                           {book_trophy, is_by_the_book(game)}});
}

/// Nothing for a record of the other table.
template <class Game>
void add_sitting_trophies(const Record& record, std::vector<Trophy>& earned) {
    std::ignore = replay<Game>(record, [&](const Game& game) {
        std::ranges::copy(round_trophies(game), std::back_inserter(earned));
    });
}

}  // namespace

std::vector<Trophy> trophies_earned(const CasinoGame& game) {
    return round_trophies(game);
}

std::vector<Trophy> trophies_earned(const HouseGame& game) {
    return round_trophies(game);
}

TrophySet trophy_set() {
    return {blackjack_trophies, [](const Record& record) {
                std::vector<Trophy> earned;
                add_sitting_trophies<CasinoGame>(record, earned);
                add_sitting_trophies<HouseGame>(record, earned);
                return earned;
            }};
}

}  // namespace arcade::blackjack
