#include "engine/blackjack/simulator/fast_shoe.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcade::blackjack {

FastShoe::FastShoe(const Rules& rules, const CountingSystem& system, int players, Seed seed)
    : system_(system),
      random_(seed),
      size_(rules.decks * cards_in_deck),
      cut_(size_ * rules.penetration / 100),
      long_round_(3 * players + 5),
      face_down_(rules.hole_card ? 1 : 0) {
    lay_out_new_cards(0, places);
    running_[0] = static_cast<std::int16_t>(system.start(rules.decks));
    note_unseen(0, size_, size_);
    shuffle_anew();
}

void FastShoe::lay_out_new_cards(std::size_t first, std::size_t end) {
    for (std::size_t place = first; place < end; ++place) {
        const int value = value_of(all_ranks[place % all_ranks.size()]);
        cards_[place] = (static_cast<PackedCard>(value) << 16U) |
                        static_cast<std::uint16_t>(system_.tag(value));
    }
}

[[gnu::noinline]] void FastShoe::shuffle_anew() {
    start_ = shuffled_ = 0;
    shuffle_up_to(std::min(size_, cut_ + long_round_), size_, running_[0]);
}

/// Fisher-Yates, with four picks from each random number: what one multiplication leaves is the
/// fraction for the next. No four picks are favoured by as much as one part in a million.
void FastShoe::shuffle_up_to(std::size_t end, std::size_t end_of_cards, int running) {
    constexpr unsigned bits = 55;
    constexpr std::size_t at_a_time = 4;
    Random random = random_;
    std::size_t place = shuffled_;
    auto sum = static_cast<PackedCard>(running);
    const auto take = [&](std::size_t ahead) {
        const PackedCard card = std::exchange(cards_[place + ahead], cards_[place]);
        cards_[place] = card;
        sum += card;
        running_[++place] = tag_of(sum);
    };
    // Each number is drawn a turn early, so that it is ready when the cards have moved.
    std::uint64_t fraction = random.next();
    while (place + at_a_time <= end) {
        std::array<std::size_t, at_a_time> picks{};
#pragma GCC unroll 4
        for (std::size_t pick = 0; pick < at_a_time; ++pick) {
            fraction = (fraction % (1ULL << bits)) * (end_of_cards - place - pick);
            picks[pick] = fraction >> bits;
        }
        fraction = random.next();
#pragma GCC unroll 4
        for (const std::size_t pick : picks) {
            take(pick);
        }
    }
    while (place < end) {
        take(random.below(static_cast<int>(end_of_cards - place)));
    }
    random_ = random;
    shuffled_ = end;
}

void FastShoe::note_unseen(std::size_t first, std::size_t last, std::size_t end_of_cards) {
    const bool balanced = system_.balanced();
    for (std::size_t place = first; place <= last; ++place) {
        const Count half{1, static_cast<int>(end_of_cards - place + face_down_), balanced};
        worth_of_half_[place] =
            static_cast<std::int32_t>(std::lround(half.exact() * (1U << fraction_bits)));
    }
}

[[gnu::noinline]] void FastShoe::shuffle_more() {
    const std::size_t first = shuffled_;
    if (first < size_) {
        shuffle_up_to(std::min(size_, first + long_round_), size_, running_[first]);
        return;
    }
    const bool has_discards = first == size_ && start_ > 0;
    const std::size_t end = first + (has_discards ? start_ : cards_in_deck);
    if (has_discards) {
        std::copy_n(cards_.begin(), start_, cards_.begin() + first);
    } else {
        lay_out_new_cards(first, end);
    }
    note_unseen(first + 1, end, end);
    const int forgotten = has_discards ? running_[start_] - running_[0] : 0;
    shuffle_up_to(end, end, running_[first] - forgotten);
}

/// The round's cards and the shuffled discards that follow them are the whole shoe again. Returns
/// the place where the round now ends.
[[gnu::noinline]] std::size_t FastShoe::drop_discards(std::size_t end) {
    for (std::size_t place = 0; place < size_; ++place) {
        cards_[place] = cards_[start_ + place];
        running_[place + 1] = static_cast<std::int16_t>(running_[place] + tag(place));
    }
    shuffled_ = size_;
    return end - start_;
}

}  // namespace arcade::blackjack
