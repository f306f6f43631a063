#include "engine/blackjack/simulator/play_table.hpp"

namespace arcade::blackjack {

PlayTable::PlayTable(const Chart& chart, bool uses_indices)
    : rules_(chart.rules()), uses_indices_(uses_indices) {
    for (const int up : all_values) {
        for (int hands = 1; hands <= rules_.hands; ++hands) {
            for (const int first : all_values) {
                for (const int second : all_values) {
                    openings_[hands - 1][up - 1][first - 1][second - 1] = cell_for(
                        chart, Turn{.hands = hands}.after_card(first).after_card(second), up);
                }
            }
        }
        // Three cards make at least 3 with an ace, and 6 without.
        for (int hard = 3; hard <= best_total; ++hard) {
            later_[up - 1][1][hard] = cell_for(chart, {{hard, true}, 3}, up);
            later_[up - 1][0][hard] = cell_for(chart, {{std::max(6, hard), false}, 3}, up);
        }
    }
}

PlayTable::Cell PlayTable::cell_for(const Chart& chart, const Turn& turn, int up) const {
    if (const auto play = uses_indices_ ? index_play_for(chart, turn, up) : std::nullopt) {
        return {static_cast<std::int8_t>(play->index), hi_lo_play(chart, turn, up, play->index - 1),
                play->action};
    }
    return {0, chart.play(turn, up), chart.play(turn, up)};
}

}  // namespace arcade::blackjack
