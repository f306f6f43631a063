#pragma once

#include <array>
#include <cstdint>

#include "engine/blackjack/bet_ramp.hpp"
#include "engine/blackjack/simulator/play_lookup.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

/// How a round ended, whatever was bet.
struct RoundResult {
    /// Beyond the whole bets that four doubled hands can win or lose.
    static constexpr int most_bets = 2 * most_hands;
    static constexpr int blackjack = most_bets + 1;
    static constexpr int surrender = most_bets + 2;

    enum class Insurance { none, won, lost };

    /// The whole bets gained, or `blackjack` or `surrender`.
    int bets = 0;
    Insurance insurance = Insurance::none;

    [[nodiscard]] Money gain(Money bet, Payout pays) const;
};

/// How many rounds ended in each way, by the true count before the deal. Whole numbers add up to
/// the same in any order, so threads cannot change a result.
class ResultCounts {
public:
    static constexpr int lowest_count = -10;
    static constexpr int highest_count = BetRamp::most_steps - 1;

    [[nodiscard]] std::int64_t& at(int true_count, RoundResult result) {
        return counts_[index_of(true_count, result)];
    }
    [[nodiscard]] std::int64_t at(int true_count, RoundResult result) const {
        return counts_[index_of(true_count, result)];
    }

    ResultCounts& operator+=(const ResultCounts& more);

private:
    static constexpr int kinds_of_gain = RoundResult::most_bets + RoundResult::surrender + 1;
    static constexpr int true_counts = highest_count - lowest_count + 1;

    [[nodiscard]] static int index_of(int true_count, RoundResult result) {
        const int row = std::clamp(true_count, lowest_count, highest_count) - lowest_count;
        return (static_cast<int>(result.insurance) * true_counts + row) * kinds_of_gain +
               result.bets + RoundResult::most_bets;
    }

    std::array<std::int64_t, 3 * true_counts * kinds_of_gain> counts_{};
};

/// CasinoGame's round without events, suits or chips. From one seed both deal the same cards.
class FastTable {
public:
    /// The plays outlive the table.
    FastTable(const PlayLookup& plays, Seed seed);

    /// Between rounds.
    [[nodiscard]] int true_count() const { return count().true_count(); }

    RoundResult play_round();
    void play_rounds(int rounds, ResultCounts& counts);

private:
    struct PlayedHand {
        /// Above 21 if it is bust.
        int total = 0;
        int bets = 1;
    };

    [[nodiscard]] HiLo count() const {
        return {running_[dealt_] - hole_tag_, size_ - dealt_ + cards_face_down_};
    }

    int draw();
    void shuffle_up_to(int end);
    void shuffle_one_more();
    RoundResult deal_and_play();
    PlayedHand play_hand(Action action, PackedTotal total, int up);
    int play_split(int value, int up, int hole);
    int dealer_total(int up, int hole, bool contested);

    static constexpr int most_cards = most_decks * cards_in_deck;

    const PlayLookup* plays_;
    Random random_;
    int size_;
    int cut_;
    int discards_ = 0;
    int dealt_ = 0;
    /// The cards before this one are in their final order.
    int shuffled_ = 0;
    int hole_tag_ = 0;
    int cards_face_down_ = 0;
    bool dealer_blackjack_ = false;
    /// Not bytes, whose stores the compiler would have to assume change any other member.
    std::array<std::int16_t, most_cards> values_{};
    /// The running count of the cards before each.
    std::array<std::int16_t, most_cards + 1> running_{};
};

}  // namespace arcade::blackjack
