#include "engine/blackjack/simulator/play_lookup.hpp"

#include <algorithm>

#include "engine/blackjack/simulator/result_counts.hpp"

namespace arcade::blackjack {
namespace {

std::uint8_t packed_dealer_draw(const Rules& rules, PackedTotal total, int first, int second) {
    std::size_t taken = 0;
    for (const int value : {first, second}) {
        if (rules.dealer_hits(total.unpacked())) {
            total = plus(total, value);
            ++taken;
        }
    }
    return static_cast<std::uint8_t>(taken * PackedTotal::kinds + total.bits);
}

int showdown_of(PackedTotal player, PackedTotal dealer) {
    if (dealer.bits == PackedTotal::blackjack) {
        return player.bits == PackedTotal::blackjack ? 0 : -1;
    }
    if (!player.stands()) {
        const int unopposed =
            player.bits == PackedTotal::blackjack ? RoundResult::blackjack : RoundResult::surrender;
        return player.bits == PackedTotal::bust ? -1 : unopposed;
    }
    return dealer.stands() ? std::clamp(player.unpacked().best() - dealer.unpacked().best(), -1, 1)
                           : 1;
}

}  // namespace

Plays::Plays(const Rules& rules, const std::function<Action(const Turn&, int up)>& play,
             bool insures) {
    insures_[1] = insures;
    for (auto& by_second : openings_[0][0]) {
        by_second.fill(Action::stand);
    }
    for (const int up : all_values) {
        for (std::size_t bits = 0; bits < PackedTotal::kinds; ++bits) {
            const Total total = PackedTotal{bits}.unpacked();
            // Three cards make at least 3 with an ace, and 6 without.
            hits_[up][bits] = !total.bust() && total.hard >= (total.has_ace ? 3 : 6) &&
                              play({total, 3}, up) == Action::hit;
        }
        for (int hands = 1; hands <= rules.hands; ++hands) {
            for (const int first : all_values) {
                for (const int second : all_values) {
                    openings_[hands - 1][up][first][second] =
                        play(Turn{.hands = hands}.after_card(first).after_card(second), up);
                }
            }
        }
    }
}

CountRange simulated_counts(const CountingSystem& system, int decks) {
    // Bets may go on changing where plays no longer do.
    const CountRange of_indices = system.range(decks);
    return {of_indices.lowest - 10, of_indices.highest + 20};
}

PlayLookup::PlayLookup(const Rules& rules, const Chart& chart, const CountingSystem& system)
    : rules_(rules),
      system_(system),
      counts_(simulated_counts(system, rules.decks)),
      by_chart_(rules, std::bind_front(&Chart::play, &chart), false),
      by_count_(counts_.highest - counts_.lowest + 1, by_chart_) {
    const int reach = static_cast<int>(rows_.size() / 2);
    for (int count = -reach; count < reach; ++count) {
        rows_[static_cast<unsigned>(count) % rows_.size()] = static_cast<std::uint16_t>(
            std::clamp(count, counts_.lowest, counts_.highest) - counts_.lowest);
    }
    note_hits(by_chart_);
    for (std::size_t bits = 0; bits < PackedTotal::kinds; ++bits) {
        dealer_hits_[bits] = rules.dealer_hits(PackedTotal{bits}.unpacked());
        for (std::size_t dealer = 0; dealer < PackedTotal::kinds; ++dealer) {
            showdowns_[bits][dealer] = static_cast<std::int8_t>(showdown_of({bits}, {dealer}));
        }
        for (const int first : all_values) {
            for (const int second : all_values) {
                dealer_draws_[first][second][bits] =
                    packed_dealer_draw(rules, {bits}, first, second);
            }
        }
    }
}

PlayLookup::PlayLookup(const Rules& rules, const Indices& indices)
    : PlayLookup(rules, indices.chart(), indices.system()) {
    indices_ = static_cast<int>(indices.list().size());
    for (int count = counts_.lowest; count <= counts_.highest; ++count) {
        const int row = count - counts_.lowest;
        const auto play = [&](const Turn& turn, int up) { return indices.play(turn, up, count); };
        const bool changes =
            row == 0 || std::ranges::count(indices.list(), count, &Index::count) > 0;
        by_count_[row] = changes ? Plays(rules, play, indices.insures(count)) : by_count_[row - 1];
        note_hits(by_count_[row]);
    }
}

void PlayLookup::note_hits(const Plays& plays) {
    for (const int up : all_values) {
        for (std::size_t bits = 0; bits < PackedTotal::kinds; ++bits) {
            may_hit_[up][bits] |= plays.hits(up, {bits});
        }
    }
}

}  // namespace arcade::blackjack
