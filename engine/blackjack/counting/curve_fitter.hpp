#pragma once

#include "engine/blackjack/counting/curves.hpp"
#include "engine/blackjack/counting/least_squares.hpp"
#include "engine/blackjack/counting/richness.hpp"

namespace arcade::blackjack {

/// Fits the curves of one kind of hands to their exact values, a shoe at a time.
class CurveFitter {
public:
    /// One such hand in the present shoe. `pool` is the full shoe without the cards on the table.
    void add_hand(const Richness& richness, const Composition& pool, const Composition& unseen,
                  double chance, const ActionValues& values);
    void finish_shoe();

    /// How many had such hands.
    [[nodiscard]] int shoes() const { return shoes_; }
    /// Their frequency is the sum of the hands' chances.
    [[nodiscard]] Curves curves() const;

private:
    /// After the terms comes how far each value's share exceeds what is usual at that richness.
    /// That averages nothing, so it only takes the luck of the sample out of the fit.
    using Fit = LeastSquares<std::tuple_size_v<Terms> + all_values.size(), all_actions.size()>;

    /// Of the present shoe's hands, each times its chance.
    struct Sums {
        double chance = 0;
        Fit::Inputs inputs{};
        Fit::Outputs values{};
    };

    Fit fit_;
    Sums shoe_;
    /// Any hand's, which show what is legal.
    ActionValues example_;
    double chance_ = 0;
    double shift_ = 0;
    int shoes_ = 0;
};

}  // namespace arcade::blackjack
