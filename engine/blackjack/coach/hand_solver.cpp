#include "engine/blackjack/coach/hand_solver.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace arcade::blackjack {

/// Follows a policy's choices, to find the only hands for which the dealer has to be priced.
template <class Policy>
HandSolver::Route HandSolver::route_of(Policy policy) const {
    constexpr unsigned char decides = 1;
    constexpr unsigned char stops = 2;
    std::vector<unsigned char> marks(graph_.size());
    marks[0] = decides;
    Route route;
    route.steps.reserve(graph_.size());
    for (int node = 0; node < graph_.size(); ++node) {
        if ((marks[node] & decides) == 0) {
            continue;
        }
        const Choices choices = policy(node);
        route.steps.push_back({node, choices});
        const Composition left = unseen_ - graph_[node].drawn;
        const bool can_draw = dealer_->can_deal(left);
        marks[node] |= choices.stand || !can_draw ? stops : 0;
        const unsigned char mark = (choices.hit ? decides : 0) | (choices.double_down ? stops : 0);
        for (int value = can_draw && mark != 0 ? graph_.room(node) : 0; value > 0; --value) {
            if (left.count(value) > 0) {
                marks[graph_[node].after(value)] |= mark;
            }
        }
    }
    std::ranges::reverse(route.steps);
    route.ends.reserve(graph_.size());
    for (const int node : graph_.by_aces()) {
        if ((marks[node] & stops) != 0) {
            route.ends.push_back(node);
        }
    }
    return route;
}

HandSolver::HandSolver(const Dealer& dealer, const Turn& start, const Composition& unseen)
    : dealer_(&dealer),
      start_(start),
      unseen_(unseen),
      graph_(start.total),
      worths_(graph_.size()),
      best_(graph_.size()) {
    // From the third card on, what is legal depends on the total alone.
    std::array<std::array<std::optional<Choices>, 2>, best_total + 1> by_total;
    const Route route = route_of([&](int node) {
        if (start_.cards + graph_[node].drawn.size() <= 2) {
            return legal_at(node);
        }
        const Total total = graph_.total(node);
        std::optional<Choices>& known = by_total[total.hard][total.has_ace ? 1 : 0];
        return known ? *known : known.emplace(legal_at(node));
    });
    value_standing(route.ends, unseen, worths_);
    for (const Step step : route.steps) {
        const ActionValues values = values_at(step, unseen, worths_);
        best_[step.node] = values.best();
        worths_[step.node].played_on = values[best_[step.node]];
    }
}

ActionValues HandSolver::values(const Composition& drawn) const {
    const int node = graph_.find(drawn);
    return values_at({node, legal_at(node)}, unseen_, worths_);
}

std::vector<HandSolver::Replay> HandSolver::replayed_without(int value, int most) const {
    Route route = route_of([this](int node) {
        return Choices{.stand = best_[node] == Action::stand,
                       .hit = best_[node] == Action::hit,
                       .double_down = best_[node] == Action::double_down};
    });
    const int first_drawn = graph_[0].after(value);
    std::vector<Replay> replays{{worths_[0].played_on, worths_[first_drawn].played_on}};
    std::vector<Worth> worths(graph_.size());
    for (Composition shoe = unseen_; std::ssize(replays) <= most;) {
        shoe.remove(value);
        // Only where few are left can a hand have drawn more of them than there now are.
        if (shoe.count(value) * value < best_total) {
            const auto is_gone = [&](int node) {
                return graph_[node].drawn.count(value) > shoe.count(value);
            };
            std::erase_if(route.ends, is_gone);
            std::erase_if(route.steps, [&](Step step) { return is_gone(step.node); });
            worths[first_drawn] = {};
        }
        value_standing(route.ends, shoe, worths);
        for (const Step step : route.steps) {
            worths[step.node].played_on = step.choices.stand
                                              ? worths[step.node].standing
                                              : values_at(step, shoe, worths).best_value();
        }
        replays.push_back({worths[0].played_on, worths[first_drawn].played_on});
    }
    return replays;
}

Turn HandSolver::turn_at(int node) const {
    Turn turn = start_;
    turn.total = graph_.total(node);
    turn.cards += graph_[node].drawn.size();
    return turn;
}

HandSolver::Choices HandSolver::legal_at(int node) const {
    const Turn turn = turn_at(node);
    if (turn.cards < 2) {
        return {.hit = true};
    }
    const Rules& rules = dealer_->rules();
    return {.stand = true,
            .hit = allows(rules, turn, Action::hit),
            .double_down = allows(rules, turn, Action::double_down)};
}

void HandSolver::value_standing(std::span<const int> ends, const Composition& shoe,
                                std::vector<Worth>& worths) const {
    std::vector<Showdown> showdowns(ends.size());
    std::ranges::transform(ends, showdowns.begin(), [&](int node) {
        return Showdown{shoe - graph_[node].drawn, graph_.total(node).best()};
    });
    const std::vector<double> values = dealer_->values_of_standing(showdowns);
    for (std::size_t index = 0; index < ends.size(); ++index) {
        worths[ends[index]].standing = values[index];
    }
}

/// Needs the worth of every hand that this one can become.
inline ActionValues HandSolver::values_at(Step step, const Composition& shoe,
                                          const std::vector<Worth>& worths) const {
    const auto [node, choices] = step;
    const Composition left = shoe - graph_[node].drawn;
    ActionValues values;
    if (dealer_->can_deal(left)) {
        if (choices.hit) {
            values.set(Action::hit, after_a_card(node, left, worths, &Worth::played_on));
        }
        if (choices.double_down) {
            values.set(Action::double_down, 2 * after_a_card(node, left, worths, &Worth::standing));
        }
    } else if (choices.hit) {
        values = from_discards(node, left, worths[node].standing);
    }
    if (choices.stand) {
        values.set(Action::stand, worths[node].standing);
    }
    return values;
}

/// The average over the next card, given what each hand that survives it is worth.
double HandSolver::after_a_card(int node, const Composition& left, const std::vector<Worth>& worths,
                                double Worth::* kind) const {
    const DrawGraph::Node& hand = graph_[node];
    double sum = 0;
    const int room = graph_.room(node);
#pragma GCC unroll 10
    for (int value = 1; value <= 10 && value <= room; ++value) {
        sum += left.count(value) * worths[hand.after(value)].*kind;
    }
    return (sum - dealer_->cards_that_bust(graph_.total(node), left)) / left.size();
}

/// No card but any hole card is unseen, so that is known, and play goes on from the discards.
ActionValues HandSolver::from_discards(int node, const Composition& left, double standing) const {
    if (dealer_->discards().empty() || dealer_->no_blackjack(left) == 0) {
        ActionValues unchanged;
        unchanged.set(Action::hit, standing);
        return unchanged;
    }
    const Dealer dealer = dealer_->holding(left);
    return HandSolver(dealer, turn_at(node), dealer_->discards()).values();
}

}  // namespace arcade::blackjack
