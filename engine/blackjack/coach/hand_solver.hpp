#pragma once

#include <span>
#include <vector>

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/draw_graph.hpp"

namespace arcade::blackjack {

/// Values standing, hitting and doubling for a hand and for all that it can become. The values
/// count a dealer's blackjack as 0: see Dealer.
class HandSolver {
public:
    /// What the choices that were best for the whole shoe win from a part of it.
    struct Replay {
        double from_start = 0;
        /// Once the first card drawn is of the value that the part lacks; 0 if it has none.
        double after_that_value = 0;
    };

    /// The dealer outlives the solver. A hand of fewer than two cards must be dealt more.
    HandSolver(const Dealer& dealer, const Turn& start, const Composition& unseen);

    /// With best play, for the hand that has drawn these of the unseen cards.
    [[nodiscard]] ActionValues values(const Composition& drawn = {}) const;

    /// A replay for each number of missing cards of one value, from none to `most`. What is left
    /// cannot run out.
    [[nodiscard]] std::vector<Replay> replayed_without(int value, int most) const;

private:
    /// What to value, for one set. As three bytes it would be slow to copy.
    struct alignas(4) Choices {
        bool stand;
        bool hit;
        bool double_down;
    };

    struct Step {
        int node;
        Choices choices;
    };

    /// The sets of a HandRun: this one, and those with more aces.
    struct Ends {
        int node;
        int length;
    };

    /// The sets that some way of playing comes to.
    struct Route {
        std::vector<Step> steps;  ///< Where it may draw, each after its subsets.
        std::vector<Ends> ends;   ///< Where it may stop.
    };

    /// What a hand is paid, with its stake, so that one that busts adds nothing to a sum.
    struct Worth {
        double standing;
        double played_on;
    };

    [[nodiscard]] Turn turn_at(int node) const;
    [[nodiscard]] Choices legal_at(int node) const;
    template <class Policy>
    [[nodiscard]] Route route_of(Policy policy) const;
    [[nodiscard]] std::vector<Ends> ends_among(std::span<const unsigned char> marks) const;
    [[nodiscard]] HandRun run_of(Ends ends, const Composition& shoe) const;
    const double* note_standing(Ends ends, const double* returns, std::span<Worth> worths) const;
    [[nodiscard]] ActionValues returns_at(Step step, const Composition& shoe,
                                          std::span<const Worth> worths) const;
    [[nodiscard]] double after_a_card(int node, const Composition& left,
                                      std::span<const Worth> worths, double Worth::* kind) const;
    [[nodiscard]] ActionValues from_discards(int node, const Composition& left,
                                             double standing) const;

    const Dealer* dealer_;
    Turn start_;
    Composition unseen_;
    DrawGraph graph_;
    /// With best play, for every set.
    std::vector<Worth> worths_;
    std::vector<Action> best_;
};

}  // namespace arcade::blackjack
