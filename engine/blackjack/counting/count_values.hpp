#pragma once

#include <map>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/counting/curves.hpp"
#include "engine/blackjack/counting/richness.hpp"

namespace arcade::blackjack {

/// What each play wins on average at each whole count, over all the shoes that have that count.
class CountValues {
public:
    CountValues(Chart chart, const CountingSystem& system, AllCurves curves);

    [[nodiscard]] const Chart& chart() const { return chart_; }
    [[nodiscard]] const CountingSystem& system() const { return system_; }
    [[nodiscard]] const AllCurves& curves() const { return curves_; }

    /// The part of the system's range that the curves were fitted to.
    [[nodiscard]] CountRange range() const { return range_; }
    /// The share of decisions that are made at a count.
    [[nodiscard]] double chance(int count) const { return at(count).chance; }
    /// The shares of the cards that are then to be expected.
    [[nodiscard]] ByValue shares(int count) const;

    /// Of the legal actions, for a hand under 21.
    [[nodiscard]] ActionValues of(const Turn& turn, int up, int count) const;
    /// Of a cell's two-card hands.
    [[nodiscard]] ActionValues opening(const Situation& cell, int count) const;
    /// Of hitting and standing, in all of a cell's hands.
    [[nodiscard]] ActionValues hit_or_stand(const Situation& cell, int count) const;
    /// For each unit staked on it.
    [[nodiscard]] double insurance(int count) const;

    /// How far the difference between two values at a count may be out.
    [[nodiscard]] double doubt(const Situation& cell, int count, bool of_a_split) const;

    /// The share of rounds with such hands.
    [[nodiscard]] double frequency(const Hands& hands) const;

private:
    struct Averages {
        double chance = 0;
        Terms terms{};

        [[nodiscard]] double richness() const { return terms[1]; }
    };

    /// Of the nearest count that is ever met.
    [[nodiscard]] const Averages& at(int count, int shift = 0) const;
    [[nodiscard]] ActionValues at(const Curves& curves, int count) const {
        return curves.at(at(count, curves.shift).terms);
    }
    void add_averages(int shift);

    Chart chart_;
    CountingSystem system_;
    Richness richness_;
    AllCurves curves_;
    /// By the shift of the hand, and then by the count.
    std::map<int, std::map<int, Averages>> averages_;
    CountRange range_;
};

}  // namespace arcade::blackjack
