// The simulator's round against the real table's, dealt the same cards.

#include <cmath>

#include <gtest/gtest.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/casino_round.hpp"
#include "engine/blackjack/simulator/fast_round.hpp"
#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

/// The real table, at which the last player counts and the others follow the chart.
class RealTable {
public:
    RealTable(const Rules& rules, Indices indices, int players)
        : dealer_(rules, Seed{1}), indices_(std::move(indices)), players_(players) {
        for (CasinoPlayer& player : players_) {
            player.buy_in(largest_amount);
            seats_.push_back(&player);
        }
    }

    [[nodiscard]] int count() const {
        const Composition unseen =
            Composition::of_decks(dealer_.tray().decks) - Composition(dealer_.seen());
        return indices_.system().count(unseen).floored();
    }
    [[nodiscard]] int cards_out() const { return dealer_.tray().cards; }

    /// Returns what the counter gained.
    Money play_round(const std::vector<int>& values, Money bet) {
        dealer_.stack(cards_with(values));
        for (CasinoPlayer& player : players_) {
            player.place_bet(CasinoMove::bet(bet));
        }
        CasinoRound(dealer_, seats_).deal();
        while (players_.back().in_round()) {
            const auto chooser = std::ranges::find_if(players_, [](const CasinoPlayer& player) {
                return player.phase() != CasinoPlayer::Phase::waiting;
            });
            CasinoRound(dealer_, seats_)
                .decide(static_cast<int>(chooser - players_.begin()), move_of(*chooser));
        }
        return players_.back().winnings();
    }

private:
    [[nodiscard]] CasinoMove move_of(const CasinoPlayer& player) const {
        const bool counts = &player == &players_.back();
        if (player.phase() == CasinoPlayer::Phase::insurance) {
            return CasinoMove::insurance(counts && indices_.insures(count()));
        }
        const Turn turn = player.hands().turn(player.chips());
        const int up = value_of(dealer_.up_card());
        return CasinoMove::act(counts ? indices_.play(turn, up, count())
                                      : indices_.chart().play(turn, up));
    }

    /// Cards that the shoe holds, or will once the discards are shuffled back.
    [[nodiscard]] std::vector<Card> cards_with(const std::vector<int>& values) const {
        std::vector<Card> left;
        left.reserve(dealer_.shoe_size());
        for (int card = 0; card < dealer_.shoe_size(); ++card) {
            left.push_back({all_ranks[card % 13], all_suits[card / 13 % 4]});
        }
        for (const Card card : dealer_.discards()) {
            left.erase(std::ranges::find(left, card));
        }
        std::vector<Card> stack;
        for (const int value : values) {
            if (left.empty()) {
                left.assign(dealer_.discards().begin(), dealer_.discards().end());
            }
            const auto found =
                std::ranges::find_if(left, [&](Card card) { return value_of(card) == value; });
            if (found == left.end()) {
                throw std::logic_error("The simulator dealt a card that the shoe does not hold.");
            }
            stack.push_back(*found);
            left.erase(found);
        }
        return stack;
    }

    CasinoDealer dealer_;
    Indices indices_;
    std::vector<CasinoPlayer> players_;
    std::vector<CasinoPlayer*> seats_;
};

void expect_same_rounds(const Rules& rules, const Indices& indices, int players, int rounds) {
    SCOPED_TRACE(describe(rules) + "; " + indices.system().name() + "; " +
                 counted(players, "player"));
    // Odd cents, so that halves and blackjacks are rounded.
    const Money bet = Money::from_cents(2003);
    const PlayLookup plays(rules, indices);
    FastShoe shoe(rules, indices.system(), players, Seed{static_cast<std::uint64_t>(rounds)});
    RealTable real(rules, indices, players);
    for (int round = 0; round < rounds; ++round) {
        ASSERT_EQ(shoe.count(), real.count()) << round;
        ASSERT_EQ(shoe.start(), real.cards_out()) << round;
        const PlayedRound played = next_round(plays, shoe, players);
        std::vector<int> values;
        for (std::size_t place = shoe.start(); place < played.end; ++place) {
            values.push_back(static_cast<int>(shoe.value(place)));
        }
        shoe.end_round(played.end);
        ASSERT_EQ(played.result.gain(bet, rules.pays).cents(), real.play_round(values, bet).cents())
            << round;
    }
}

void expect_same_at_any_table(int tables, int rounds) {
    Random random(Seed{static_cast<std::uint64_t>(tables)});
    for (int table = 0; table < tables; ++table) {
        const Rules rules = any_rules(random);
        const CountingSystem system = named_systems()[table % named_systems().size()].system;
        const Indices indices = Indices::compute(rules, system, {}, 2).value();
        expect_same_rounds(rules, indices, 1, rounds);
        expect_same_rounds(rules, indices.top(18), 2 + random.below(most_players - 1), rounds / 3);
    }
}

TEST(Simulator, PlaysAndPaysAsTheRealTableDoesOnTheSameShoes) {
    expect_same_at_any_table(2, 3'000);
}

TEST(SlowSimulator, PlaysAndPaysAsTheRealTableDoesUnderManyRules) {
    expect_same_at_any_table(14, 9'000);
}

TEST(Simulator, ShufflesEveryCardToEveryPlaceAlike) {
    constexpr int shuffles = 26'000;
    const Rules rules{.decks = 1, .penetration = 100};
    std::array<std::array<double, 10>, cards_in_deck> found{};
    // From a new deck each time, whose order a bad shuffle would leave traces of.
    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        const FastShoe shoe(rules, {}, 1, derive(Seed{3}, shuffle));
        for (std::size_t place = 0; place < found.size(); ++place) {
            ++found[place][shoe.value(place) - 1];
        }
    }
    double chi_square = 0;
    for (const auto& at_place : found) {
        for (const int value : all_values) {
            const double expected = shuffles * (value == 10 ? 4.0 : 1.0) / 13;
            chi_square += std::pow(at_place[value - 1] - expected, 2) / expected;
        }
    }
    // Its mean is 9 for each place, and its deviation 31.
    EXPECT_NEAR(chi_square, 9 * cards_in_deck, 100);
}

}  // namespace
}  // namespace arcade::blackjack::test
