#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "engine/blackjack/counting/indices.hpp"
#include "engine/blackjack/simulator/packed_total.hpp"

namespace arcade::blackjack {

/// How every hand is played at one count.
class Plays {
public:
    Plays(const Rules& rules, const std::function<Action(const Turn&, int up)>& play, bool insures);

    [[nodiscard]] bool insures(std::size_t up) const { return insures_[up]; }

    /// Two cards, as one of so many hands. Against an up card of 0, every hand stands.
    [[nodiscard]] Action opening(std::size_t hands, std::size_t up, std::size_t first,
                                 std::size_t second) const {
        return openings_[hands - 1][up][first][second];
    }

    /// Three cards or more. A hand that is bust stands, and so does a total of 0.
    [[nodiscard]] bool hits(std::size_t up, PackedTotal total) const {
        return hits_[up][total.bits];
    }

private:
    PerValue<bool> insures_{};
    PerValue<PerTotal<bool>> hits_{};
    std::array<PerValue<PerValue<PerValue<Action>>>, most_hands> openings_{};
};

/// The counts that the simulator tells apart. The lowest and the highest take in those beyond them.
[[nodiscard]] CountRange simulated_counts(const CountingSystem& system, int decks);

/// How the player and the dealer play, worked out beforehand so that a decision is one look-up.
class PlayLookup {
public:
    /// The chart alone, with the count only for the bets.
    PlayLookup(const Rules& rules, const Chart& chart, const CountingSystem& system = {});
    /// The rules are those of the indices, but for the shoe's penetration and the limits.
    PlayLookup(const Rules& rules, const Indices& indices);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const CountingSystem& system() const { return system_; }
    /// How many are played.
    [[nodiscard]] int indices() const { return indices_; }
    [[nodiscard]] CountRange counts() const { return counts_; }

    [[nodiscard]] const Plays& by_chart() const { return by_chart_; }
    [[nodiscard]] const Plays& at(int count) const { return by_count_[row_of(count)]; }
    /// Where the count comes in a table with a row for each of `counts`.
    [[nodiscard]] std::size_t row_of(int count) const {
        return rows_[static_cast<unsigned>(count) % rows_.size()];
    }
    /// By the chart, or at any count.
    [[nodiscard]] bool may_hit(std::size_t up, PackedTotal total) const {
        return may_hit_[up][total.bits];
    }

    struct DealerDraw {
        PackedTotal total;
        /// From 0 to 2.
        std::size_t cards_taken = 0;
    };

    /// What the dealer makes of the next two cards.
    [[nodiscard]] DealerDraw dealer_draw(PackedTotal total, std::size_t first,
                                         std::size_t second) const {
        const std::size_t packed = dealer_draws_[first][second][total.bits];
        return {{packed % PackedTotal::kinds}, packed / PackedTotal::kinds};
    }

    [[nodiscard]] bool dealer_hits(PackedTotal total) const { return dealer_hits_[total.bits]; }

    /// `RoundResult::bets`, for a hand with one bet on it.
    [[nodiscard]] int showdown(PackedTotal player, PackedTotal dealer) const {
        return showdowns_[player.bits][dealer.bits];
    }

private:
    void note_hits(const Plays& plays);

    Rules rules_;
    CountingSystem system_;
    int indices_ = 0;
    CountRange counts_;
    Plays by_chart_;
    std::vector<Plays> by_count_;
    /// Looking a row up is quicker than clamping the count. No count is as far as 8,192 from 0.
    std::array<std::uint16_t, 1U << 14U> rows_{};
    PerValue<PerTotal<bool>> may_hit_{};
    PerTotal<bool> dealer_hits_{};
    PerValue<PerValue<PerTotal<std::uint8_t>>> dealer_draws_{};
    PerTotal<PerTotal<std::int8_t>> showdowns_{};
};

}  // namespace arcade::blackjack
