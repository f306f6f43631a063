#include "engine/blackjack/coach/hand_solver.hpp"

namespace arcade::blackjack {

HandSolver::HandSolver(const Dealer& dealer, const Turn& start, const Composition& unseen)
    : dealer_(&dealer), start_(start), graph_(start.total, unseen) {
    best_play_ = solve(unseen, &HandSolver::legal_at);
}

std::vector<ActionValues> HandSolver::replayed_from(const Composition& unseen) const {
    return solve(unseen, &HandSolver::best_at);
}

Turn HandSolver::turn_at(int node) const {
    Turn turn = start_;
    turn.total = graph_[node].total;
    turn.cards += graph_[node].drawn.size();
    return turn;
}

HandSolver::Choices HandSolver::legal_at(int node) const {
    const Turn turn = turn_at(node);
    if (turn.cards < 2) {
        return {.hit = true};
    }
    const Rules& rules = dealer_->rules();
    return {true, allows(rules, turn, Action::hit), allows(rules, turn, Action::double_down)};
}

HandSolver::Choices HandSolver::best_at(int node) const {
    const Action best = best_play_[node].best();
    return {best == Action::stand, best == Action::hit, best == Action::double_down};
}

/// The average over the next card, given what each hand that survives it is worth.
template <class Worth>
double HandSolver::after_a_card(int node, const Composition& left, Worth worth) const {
    const DrawGraph::Node& hand = graph_[node];
    double sum = 0;
    for (int value = 1; value <= hand.room(); ++value) {
        if (left.count(value) > 0) {
            sum += left.count(value) * worth(hand.after(value));
        }
    }
    return sum / left.size() - dealer_->busts_player(hand.total, left);
}

std::vector<ActionValues> HandSolver::solve(const Composition& unseen, Policy policy) const {
    std::vector<NodeState> states = explore(unseen, policy);
    value_standing(states);

    std::vector<ActionValues> values(states.size());
    const auto played_on = [&](int next) { return states[next].played_on; };
    const auto standing = [&](int next) { return states[next].standing; };
    for (int node = graph_.size() - 1; node >= 0; --node) {
        NodeState& state = states[node];
        if (!state.reached) {
            continue;
        }
        if (dealer_->can_deal(state.left)) {
            if (state.choices.hit) {
                values[node].set(Action::hit, after_a_card(node, state.left, played_on));
            }
            if (state.choices.double_down) {
                values[node].set(Action::double_down, 2 * after_a_card(node, state.left, standing));
            }
        } else if (state.choices.hit) {
            values[node] = from_discards(node, state);
        }
        if (state.choices.stand) {
            values[node].set(Action::stand, state.standing);
        }
        state.played_on = values[node].best_value();
    }
    return values;
}

/// Follows the policy's choices, to find the only hands for which the dealer has to be priced.
std::vector<HandSolver::NodeState> HandSolver::explore(const Composition& unseen,
                                                       Policy policy) const {
    std::vector<NodeState> states(graph_.size());
    states[0].reached = true;
    for (int node = 0; node < graph_.size(); ++node) {
        NodeState& state = states[node];
        if (!state.reached && !state.may_end_here) {
            continue;
        }
        const DrawGraph::Node& hand = graph_[node];
        state.left = unseen - hand.drawn;
        state.choices = state.reached ? (this->*policy)(node) : Choices{};
        const bool can_draw = dealer_->can_deal(state.left);
        state.may_end_here |= state.choices.stand || !can_draw;
        if (!can_draw || !(state.choices.hit || state.choices.double_down)) {
            continue;
        }
        for (int value = 1; value <= hand.room(); ++value) {
            if (state.left.count(value) > 0) {
                states[hand.after(value)].reached |= state.choices.hit;
                states[hand.after(value)].may_end_here |= state.choices.double_down;
            }
        }
    }
    return states;
}

void HandSolver::value_standing(std::span<NodeState> states) const {
    std::vector<Composition> shoes;
    for (const NodeState& state : states) {
        if (state.may_end_here) {
            shoes.push_back(state.left);
        }
    }
    const std::vector<DealerOdds> odds = dealer_->odds(shoes);
    auto next = odds.begin();
    for (int node = 0; node < graph_.size(); ++node) {
        if (states[node].may_end_here) {
            states[node].standing = (next++)->value_of_standing(graph_[node].total.best());
        }
    }
}

/// No card but any hole card is unseen, so that is known, and play goes on from the discards.
ActionValues HandSolver::from_discards(int node, const NodeState& state) const {
    if (dealer_->discards().empty() || dealer_->no_blackjack(state.left) == 0) {
        ActionValues unchanged;
        unchanged.set(Action::hit, state.standing);
        return unchanged;
    }
    const Dealer dealer = dealer_->holding(state.left);
    return HandSolver(dealer, turn_at(node), dealer_->discards()).values(0);
}

}  // namespace arcade::blackjack
