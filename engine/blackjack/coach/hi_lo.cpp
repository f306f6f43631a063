#include "engine/blackjack/coach/hi_lo.hpp"

#include <array>

#include <fmt/format.h>

namespace arcade::blackjack {

HiLo hi_lo(const Composition& unseen) {
    HiLo count{0, unseen.size()};
    for (const int value : all_values) {
        count.running -= hi_lo_tag(value) * unseen.count(value);
    }
    return count;
}

std::string signed_count(int count) {
    return count == 0 ? "0" : fmt::format("{:+}", count);
}

std::span<const IndexPlay> index_plays() {
    using enum Situation::Shape;
    using enum Action;
    static constexpr std::array<IndexPlay, 17> plays{{{{hard, 16, 10}, stand, 0},
                                                      {{hard, 16, 9}, stand, 5},
                                                      {{hard, 15, 10}, stand, 4},
                                                      {{hard, 13, 2}, stand, -1},
                                                      {{hard, 13, 3}, stand, -2},
                                                      {{hard, 12, 2}, stand, 3},
                                                      {{hard, 12, 3}, stand, 2},
                                                      {{hard, 12, 4}, stand, 0},
                                                      {{hard, 12, 5}, stand, -2},
                                                      {{hard, 12, 6}, stand, -1},
                                                      {{hard, 11, 1}, double_down, 1},
                                                      {{hard, 10, 10}, double_down, 4},
                                                      {{hard, 10, 1}, double_down, 4},
                                                      {{hard, 9, 2}, double_down, 1},
                                                      {{hard, 9, 7}, double_down, 3},
                                                      {{pair, 10, 5}, split, 5},
                                                      {{pair, 10, 6}, split, 4}}};
    return plays;
}

std::optional<IndexPlay> index_play_for(const Chart& chart, const Turn& turn, int up) {
    // The indices are departures from hitting and standing, never from a better play.
    if (const Action usual = chart.play(turn, up); usual != Action::hit && usual != Action::stand) {
        return std::nullopt;
    }
    const bool tens = turn.pair() && turn.first == 10;
    const Situation cell = tens ? Situation{Situation::Shape::pair, 10, up}
                                : Situation{Situation::Shape::hard, turn.total.best(), up};
    const auto play = std::ranges::find(index_plays(), cell, &IndexPlay::situation);
    if (turn.total.soft() || play == index_plays().end() ||
        !allows(chart.rules(), turn, play->action)) {
        return std::nullopt;
    }
    // Without a peek these doubles would be lost to a blackjack, which their indices ignore.
    const bool at_risk = !chart.rules().hole_card && (up == 1 || up == 10);
    return at_risk && play->action == Action::double_down ? std::nullopt : std::optional(*play);
}

Action hi_lo_play(const Chart& chart, const Turn& turn, int up, int true_count) {
    const std::optional<IndexPlay> play = index_play_for(chart, turn, up);
    if (!play) {
        return chart.play(turn, up);
    }
    if (true_count >= play->index) {
        return play->action;
    }
    return play->action == Action::stand ? Action::hit : chart.play(turn, up);
}

}  // namespace arcade::blackjack
