#include "engine/blackjack/coach/hand_solver.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>

namespace arcade::blackjack {
namespace {

// What a route does at a set.
constexpr unsigned char decides = 1;
constexpr unsigned char stops = 2;

}  // namespace

/// Follows a policy's choices, to find the only hands for which the dealer has to be priced.
template <class Policy>
HandSolver::Route HandSolver::route_of(Policy policy) const {
    const DrawGraph graph = graph_;
    const Composition unseen = unseen_;
    std::vector<unsigned char> all_marks(graph.size());
    const std::span marks(all_marks);
    marks[0] = decides;
    std::vector<Step> steps(graph.size());
    auto step = steps.begin();
    for (int node = 0; node < graph.size(); ++node) {
        if ((marks[node] & decides) == 0) {
            continue;
        }
        const Choices choices = policy(node);
        if (choices.hit || choices.double_down) {
            *step++ = {node, choices};
        }
        const Composition left = unseen - graph[node].drawn;
        const bool can_draw = dealer_->can_deal(left);
        marks[node] |= choices.stand || !can_draw ? stops : 0;
        const unsigned char mark = (choices.hit ? decides : 0) | (choices.double_down ? stops : 0);
        const int room = can_draw && mark != 0 ? graph.room(node) : 0;
#pragma GCC unroll 10
        for (int value = 1; value <= 10; ++value) {
            if (value > room) {
                break;
            }
            if (left.count(value) > 0) {
                marks[graph[node].after(value)] |= mark;
            }
        }
    }
    steps.erase(step, steps.end());
    return {std::move(steps), ends_among(marks)};
}

std::vector<HandSolver::Ends> HandSolver::ends_among(std::span<const unsigned char> marks) const {
    std::vector<Ends> ends;
    ends.reserve(graph_.size() / 2);
    // The total with which the next set would go on the last run.
    int next_total = -1;
    for (const int node : graph_.by_aces()) {
        if ((marks[node] & stops) == 0) {
            next_total = -1;
            continue;
        }
        const int total = graph_.total(node).best();
        if (total == next_total && graph_[node].points.has_ace) {
            ++ends.back().length;
        } else {
            ends.push_back({node, 1});
        }
        next_total = total + 1;
    }
    return ends;
}

HandSolver::HandSolver(const Dealer& dealer, const Turn& start, const Composition& unseen)
    : dealer_(&dealer),
      start_(start),
      unseen_(unseen),
      graph_(start.total),
      worths_(graph_.size()),
      best_(graph_.size(), Action::stand) {
    // From the third card on, what is legal depends on the total alone.
    std::array<std::array<Choices, 2>, best_total + 1> by_total{};
    const Route route = route_of([&](int node) {
        if (start_.cards + graph_[node].drawn.size() <= 2) {
            return legal_at(node);
        }
        const Total total = graph_.total(node);
        Choices& known = by_total[total.hard][total.has_ace ? 1 : 0];
        if (!known.stand) {
            known = legal_at(node);
        }
        return known;
    });
    std::vector<HandRun> runs(route.ends.size());
    std::ranges::transform(route.ends, runs.begin(),
                           [&](Ends ends) { return run_of(ends, unseen); });
    const std::vector<double> returns = dealer.returns_of_standing(runs);
    const double* next = returns.data();
    for (const Ends ends : route.ends) {
        next = note_standing(ends, next, worths_);
    }
    for (const Step step : route.steps | std::views::reverse) {
        std::tie(best_[step.node], worths_[step.node].played_on) =
            returns_at(step, unseen, worths_).best_with_value();
    }
}

ActionValues HandSolver::values(const Composition& drawn) const {
    const int node = graph_.find(drawn);
    return returns_at({node, legal_at(node)}, unseen_, worths_) +
           -dealer_->no_blackjack(unseen_ - drawn);
}

std::vector<HandSolver::Replay> HandSolver::replayed_without(int value, int most) const {
    const Route route = route_of([this](int node) {
        return Choices{.stand = best_[node] == Action::stand,
                       .hit = best_[node] == Action::hit,
                       .double_down = best_[node] == Action::double_down};
    });
    // All the shoes are priced together, without the hands that hold more of the value than is
    // left.
    std::vector<HandRun> runs(route.ends.size() * most);
    auto run = runs.begin();
    for (Composition shoe = unseen_; run != runs.end();) {
        shoe.remove(value);
        for (auto [node, length] : route.ends) {
            const int spare = shoe.count(value) - graph_[node].drawn.count(value);
            length = value == 1 ? std::min(length, spare + 1) : length;
            *run++ = spare < 0 ? HandRun{.length = 0} : run_of({node, length}, shoe);
        }
    }
    const std::vector<double> returns = dealer_->returns_of_standing(runs);

    const auto replay_of = [&](std::span<const Worth> worths, const Composition& shoe) {
        Replay replay{worths[0].played_on - dealer_->no_blackjack(shoe)};
        if (shoe.count(value) > 0) {
            replay.after_that_value = worths[graph_[0].after(value)].played_on -
                                      dealer_->no_blackjack(shoe.without(value));
        }
        return replay;
    };
    std::vector<Replay> replays{replay_of(worths_, unseen_)};
    std::vector<Worth> worths(graph_.size());
    const double* next = returns.data();
    run = runs.begin();
    for (Composition shoe = unseen_; std::ssize(replays) <= most;) {
        shoe.remove(value);
        for (const Ends ends : route.ends) {
            next = note_standing({ends.node, run++->length}, next, worths);
        }
        for (const Step step : route.steps | std::views::reverse) {
            if (graph_[step.node].drawn.count(value) <= shoe.count(value)) {
                worths[step.node].played_on = returns_at(step, shoe, worths).best_value();
            }
        }
        replays.push_back(replay_of(worths, shoe));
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

inline HandRun HandSolver::run_of(Ends ends, const Composition& shoe) const {
    return {shoe - graph_[ends.node].drawn, graph_.total(ends.node).best(), ends.length};
}

/// Each hand is worth that until a better play is found. Returns the first figure that is left.
inline const double* HandSolver::note_standing(Ends ends, const double* returns,
                                               std::span<Worth> worths) const {
    for (auto [node, length] = ends; length > 0; --length, ++returns) {
        worths[node] = {*returns, *returns};
        node = graph_[node].after(1);
    }
    return returns;
}

/// Needs the worth of every hand that this one can become.
[[gnu::always_inline]] inline ActionValues HandSolver::returns_at(
    Step step, const Composition& shoe, std::span<const Worth> worths) const {
    const auto [node, choices] = step;
    const Composition left = shoe - graph_[node].drawn;
    ActionValues values;
    if (dealer_->can_deal(left)) {
        if (choices.hit) {
            values.set(Action::hit, after_a_card(node, left, worths, &Worth::played_on));
        }
        if (choices.double_down) {
            values.set(Action::double_down, 2 * after_a_card(node, left, worths, &Worth::standing) -
                                                dealer_->no_blackjack(left));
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
[[gnu::always_inline]] inline double HandSolver::after_a_card(int node, const Composition& left,
                                                              std::span<const Worth> worths,
                                                              double Worth::* kind) const {
    const DrawGraph::Node& hand = graph_[node];
    double sum = 0;
    const int room = graph_.room(node);
#pragma GCC unroll 10
    for (int value = 1; value <= 10; ++value) {
        if (value > room) {
            break;
        }
        sum += left.count(value) * worths[hand.after(value)].*kind;
    }
    return sum / left.size();
}

/// No card but any hole card is unseen, so that is known, and play goes on from the discards.
ActionValues HandSolver::from_discards(int node, const Composition& left, double standing) const {
    if (dealer_->discards().empty() || dealer_->no_blackjack(left) == 0) {
        ActionValues unchanged;
        unchanged.set(Action::hit, standing);
        return unchanged;
    }
    const Dealer dealer = dealer_->holding(left);
    return HandSolver(dealer, turn_at(node), dealer_->discards()).values() +
           dealer_->no_blackjack(left);
}

}  // namespace arcade::blackjack
