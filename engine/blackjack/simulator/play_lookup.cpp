#include "engine/blackjack/simulator/play_lookup.hpp"

namespace arcade::blackjack {

PlayLookup::PlayLookup(const Chart& chart, bool uses_indices)
    : rules_(chart.rules()), uses_indices_(uses_indices) {
    for (unsigned bits = 0; bits < PackedTotal::kinds; ++bits) {
        const Total total = PackedTotal{bits}.unpacked();
        const int standing = total.bust() ? 0 : total.best();
        best_[bits] = total.best();
        dealer_[bits] = rules_.dealer_hits(total) ? dealer_draws : standing;
        // Three cards make at least 3 with an ace, and 6 without.
        if (!total.bust() && total.hard >= (total.has_ace ? 3 : 6)) {
            for (const int up : all_values) {
                later_[up - 1][bits] = cell_for(chart, {total, 3}, up);
            }
        }
    }
    for (const int up : all_values) {
        for (int hands = 1; hands <= rules_.hands; ++hands) {
            for (const int first : all_values) {
                for (const int second : all_values) {
                    openings_[hands - 1][up - 1][first - 1][second - 1] = cell_for(
                        chart, Turn{.hands = hands}.after_card(first).after_card(second), up);
                }
            }
        }
    }
}

PlayLookup::Cell PlayLookup::cell_for(const Chart& chart, const Turn& turn, int up) const {
    if (const auto play = uses_indices_ ? index_play_for(chart, turn, up) : std::nullopt) {
        return {static_cast<std::int8_t>(play->index), hi_lo_play(chart, turn, up, play->index - 1),
                play->action};
    }
    return {0, chart.play(turn, up), chart.play(turn, up)};
}

}  // namespace arcade::blackjack
