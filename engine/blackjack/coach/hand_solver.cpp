#include "engine/blackjack/coach/hand_solver.hpp"

namespace arcade::blackjack {

HandSolver::HandSolver(const Dealer& dealer, const HandStart& start, const Composition& unseen)
    : dealer_(&dealer), start_(start), graph_(start.total, unseen) {
    best_play_ = solve(unseen, &HandSolver::legal_at);
}

std::vector<ActionValues> HandSolver::replayed_from(const Composition& unseen) const {
    return solve(unseen, &HandSolver::best_at);
}

HandSolver::Choices HandSolver::legal_at(int node) const {
    const int cards = start_.cards + graph_[node].drawn.size();
    if (cards < 2) {
        return {.hit = true};
    }
    const bool may_draw = start_.may_hit && graph_[node].total.best() < best_total;
    return {true, may_draw, may_draw && start_.may_double && cards == 2};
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
    std::vector<Visit> visits = explore(unseen, policy);
    value_standing(visits);

    std::vector<ActionValues> values(visits.size());
    const auto played_on = [&](int next) { return visits[next].played_on; };
    const auto standing = [&](int next) { return visits[next].standing; };
    for (int node = graph_.size() - 1; node >= 0; --node) {
        Visit& visit = visits[node];
        if (!visit.reached) {
            continue;
        }
        if (dealer_->can_deal(visit.left)) {
            if (visit.choices.hit) {
                values[node].set(Action::hit, after_a_card(node, visit.left, played_on));
            }
            if (visit.choices.double_down) {
                values[node].set(Action::double_down, 2 * after_a_card(node, visit.left, standing));
            }
        } else if (visit.choices.hit) {
            values[node] = from_discards(node, visit);
        }
        if (visit.choices.stand) {
            values[node].set(Action::stand, visit.standing);
        }
        visit.played_on = values[node].best_value();
    }
    return values;
}

/// Follows the policy's choices, to find the only hands for which the dealer has to be priced.
std::vector<HandSolver::Visit> HandSolver::explore(const Composition& unseen, Policy policy) const {
    std::vector<Visit> visits(graph_.size());
    visits[0].reached = true;
    for (int node = 0; node < graph_.size(); ++node) {
        Visit& visit = visits[node];
        if (!visit.reached && !visit.may_end_here) {
            continue;
        }
        const DrawGraph::Node& hand = graph_[node];
        visit.left = unseen - hand.drawn;
        visit.choices = visit.reached ? (this->*policy)(node) : Choices{};
        const bool can_draw = dealer_->can_deal(visit.left);
        visit.may_end_here |= visit.choices.stand || !can_draw;
        if (!can_draw || !(visit.choices.hit || visit.choices.double_down)) {
            continue;
        }
        for (int value = 1; value <= hand.room(); ++value) {
            if (visit.left.count(value) > 0) {
                visits[hand.after(value)].reached |= visit.choices.hit;
                visits[hand.after(value)].may_end_here |= visit.choices.double_down;
            }
        }
    }
    return visits;
}

void HandSolver::value_standing(std::span<Visit> visits) const {
    std::vector<Composition> shoes;
    for (const Visit& visit : visits) {
        if (visit.may_end_here) {
            shoes.push_back(visit.left);
        }
    }
    const std::vector<DealerOdds> odds = dealer_->odds(shoes);
    auto next = odds.begin();
    for (int node = 0; node < graph_.size(); ++node) {
        if (visits[node].may_end_here) {
            visits[node].standing = (next++)->value_of_standing(graph_[node].total.best());
        }
    }
}

/// Only the hole card is unseen, so it is known, and play goes on from the discards.
ActionValues HandSolver::from_discards(int node, const Visit& visit) const {
    if (dealer_->discards().empty() || dealer_->no_blackjack(visit.left) == 0) {
        ActionValues unchanged;
        unchanged.set(Action::hit, visit.standing);
        return unchanged;
    }
    HandStart hand = start_;
    hand.total = graph_[node].total;
    hand.cards += graph_[node].drawn.size();
    const Dealer dealer = dealer_->holding(visit.left);
    return HandSolver(dealer, hand, dealer_->discards()).values(0);
}

}  // namespace arcade::blackjack
