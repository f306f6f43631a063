#pragma once

#include <array>
#include <cstdint>

#include "engine/blackjack/counting/system.hpp"
#include "engine/blackjack/rules.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

inline constexpr int most_players = 7;

/// A shoe laid out in the order that it will be dealt, with the count at every place in it.
///
/// Only as much is shuffled as is likely to be dealt. Any place that a round could reach holds
/// some card, so a round needs no checks: if it ends beyond `shuffled`, it is played again after
/// `shuffle_more`.
class FastShoe {
public:
    FastShoe(const Rules& rules, const CountingSystem& system, int players, Seed seed);

    /// The place of the round's first card.
    [[nodiscard]] std::size_t start() const { return start_; }
    /// The cards before this place are in their final order.
    [[nodiscard]] std::size_t shuffled() const { return shuffled_; }
    [[nodiscard]] std::size_t value(std::size_t place) const { return cards_[place] >> 16U; }

    /// In half points.
    [[nodiscard]] int tag(std::size_t place) const { return tag_of(cards_[place]); }

    /// As `Count::floored` has it, before the deal.
    [[nodiscard]] int count() const {
        return floored(running_[start_], worth_of_half_[start_ + face_down_]);
    }
    /// The same during a round, once the cards before that place are out. `hidden` is the hole
    /// card's tag.
    [[nodiscard]] int count(std::size_t place, int hidden) const {
        return floored(running_[place] - hidden, worth_of_half_[place]);
    }

    /// If there is no more, the discards are shuffled back, as Shoe does.
    void shuffle_more();

    /// The round took the cards before that place.
    void end_round(std::size_t end) {
        start_ = end > size_ ? drop_discards(end) : end;
        if (start_ >= cut_) {
            shuffle_anew();
        }
    }

private:
    /// The value in the upper half and the tag in the lower, so that a shuffle moves them as one.
    using PackedCard = std::uint32_t;

    /// No hand takes more than 21 cards, and the last deck that is added may be left whole.
    static constexpr std::size_t places =
        (most_decks + 1) * cards_in_deck + (most_players * most_hands + 1) * best_total;
    static constexpr unsigned fraction_bits = 24;

    /// Multiplying is quicker than dividing. The addend outweighs the factor's rounding, and is
    /// less than the gap between any two counts.
    [[nodiscard]] static int floored(std::int64_t halves, std::int64_t worth_of_half) {
        constexpr std::int64_t addend = 1 << 13;
        return static_cast<int>((halves * worth_of_half + addend) >> fraction_bits);
    }

    [[nodiscard]] static std::int16_t tag_of(PackedCard card) {
        return static_cast<std::int16_t>(card);
    }

    void lay_out_new_cards(std::size_t first, std::size_t end);
    void shuffle_anew();
    void shuffle_up_to(std::size_t end, std::size_t end_of_cards, int running);
    void note_unseen(std::size_t first, std::size_t last, std::size_t end_of_cards);
    std::size_t drop_discards(std::size_t end);

    CountingSystem system_;
    Random random_;
    std::size_t size_;
    std::size_t cut_;
    /// The cards that a round seldom exceeds.
    std::size_t long_round_;
    std::size_t face_down_;
    std::size_t start_ = 0;
    std::size_t shuffled_ = 0;
    std::array<PackedCard, places> cards_{};
    /// In half points, of the cards before each place.
    std::array<std::int16_t, places + 1> running_{};
    /// What half a point adds to the count at each place during a round, in fixed point.
    std::array<std::int32_t, places + 1> worth_of_half_{};
};

}  // namespace arcade::blackjack
