#include "engine/blackjack/counting/fit.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

#include "engine/blackjack/coach/advice.hpp"
#include "engine/blackjack/coach/up_card.hpp"
#include "engine/blackjack/counting/curve_fitter.hpp"

namespace arcade::blackjack {
namespace {

// Fewer decks vary more, and are quicker to solve.

int shoes_for_totals(int decks) {
    return 40 + 480 / decks;
}

int shoes_for_a_close_pair(int decks) {
    return 24 + 300 / decks;
}

/// Enough to tell whether a pair is ever a close call.
constexpr int shoes_for_any_pair = 24;
constexpr double close_call = 0.06;

/// However many are taken, they lie evenly from -1 to 1.
double evenly_spread(int index) {
    constexpr double golden_ratio = 0.6180339887498949;
    return 2 * std::fmod(0.5 + index * golden_ratio, 1) - 1;
}

/// The curves of all the hands against one up card.
class UpCardFit {
public:
    UpCardFit(const Chart& chart, const CountingSystem& system, int up, const std::stop_token& stop)
        : chart_(chart), richness_(system, chart.rules().decks), up_(up), stop_(stop) {}

    /// All the totals are solved at once, from a shoe as it is before the deal.
    void fit_totals(AllCurves& all) {
        const int decks = chart_.rules().decks;
        // A hand's own cards move the count, so the shoes reach beyond what is fitted.
        const double reach = greatest_richness + 0.5 / decks;
        const int shoes = shoes_for_totals(decks);
        for (int index = 0; index < shoes && !stop_.stop_requested(); ++index) {
            Composition shoe = richness_.random_shoe(pool_, reach * evenly_spread(index), random_);
            shoe.add(up_);
            add_shoe(shoe);
        }
        for (const auto& [hands, fitter] : totals_) {
            if (hands.opening || fitter.shoes() >= shoes / 2) {
                (all[hands] = fitter.curves()).frequency *= full_.chance(up_) / shoes;
            }
        }
    }

    /// A split takes long to solve and varies much, so each pair has shoes of its own.
    void fit_pair(int value, AllCurves& all) {
        const Situation cell{Situation::Shape::pair, value, up_};
        const Turn pair = Turn{}.after_card(value).after_card(value);
        const Composition pool = pool_.without(value).without(value);
        CurveFitter fitter;
        for (int index = 0; wants_more(cell, fitter) && !stop_.stop_requested(); ++index) {
            const Composition unseen =
                richness_.random_shoe(pool, greatest_richness * evenly_spread(index), random_);
            if (dealer_.no_blackjack(unseen) > 0) {
                const ActionValues played = HandSolver(dealer_, pair, unseen).values();
                fitter.add_hand(richness_, pool, unseen, 1,
                                all_values_of(played, dealer_, pair, unseen));
                fitter.finish_shoe();
            }
        }
        Curves& curves = all[{cell}] = fitter.curves();
        curves.frequency =
            full_.chance(up_) * pool_.chance(value) * pool_.without(value).chance(value);
        if (const Situation total = cell_by_total(Total{}.plus(value).plus(value), up_);
            is_only_a_pair(total)) {
            all[{total}] = {0, curves.shift, curves.multiples};
        }
    }

private:
    [[nodiscard]] bool wants_more(const Situation& pair, const CurveFitter& fitter) const {
        if (fitter.shoes() != shoes_for_any_pair) {
            return fitter.shoes() < shoes_for_a_close_pair(chart_.rules().decks);
        }
        const Curves curves = fitter.curves();
        const Action usual = chart_.values(pair).best();
        const double spread = richness_.spread(full_.size() / 3);
        return std::ranges::any_of(std::array{-1.0, -0.5, 0.0, 0.5, 1.0}, [&](double richness) {
            ActionValues others = curves.at(terms_of(richness, spread));
            const double own = others[usual];
            others.remove(usual);
            return own - others.best_value() < close_call;
        });
    }

    /// Follows the chart through the graph of hands, but for the very rare ones.
    void add_shoe(const Composition& shoe) {
        constexpr double too_rare = 1e-5;
        const UpCard solved(chart_.rules(), shoe, up_);
        std::vector<double> chances(graph_.size());
        chances[0] = 1;
        for (int node = 0; node < graph_.size(); ++node) {
            if (chances[node] < too_rare) {
                continue;
            }
            const Composition& hand = graph_[node].drawn;
            const Composition unseen = shoe.without(up_) - hand;
            const Turn turn{graph_.total(node), hand.size(), graph_[node].greatest};
            if (turn.total.best() == best_total || unseen.size() < 2 ||
                solved.no_blackjack(hand) == 0) {
                continue;
            }
            if (turn.cards >= 2 && !turn.pair()) {
                totals_[{cell_by_total(turn.total, up_), turn.cards == 2}].add_hand(
                    richness_, pool_ - hand, unseen, chances[node] * solved.no_blackjack(hand),
                    solved.values_of(hand));
            }
            for (int value = is_hit(turn) ? graph_.room(node) : 0; value > 0; --value) {
                chances[graph_[node].after(value)] += chances[node] * unseen.chance(value);
            }
        }
        for (auto& [hands, fitter] : totals_) {
            fitter.finish_shoe();
        }
    }

    /// Those who would surrender still need to know what to do where they may not.
    [[nodiscard]] bool is_hit(const Turn& turn) const {
        if (turn.cards < 2) {
            return true;
        }
        ActionValues values = chart_.legal_values(turn, up_);
        values.remove(Action::surrender);
        return values.best() == Action::hit;
    }

    const Chart& chart_;
    Richness richness_;
    int up_;
    const std::stop_token& stop_;
    Composition full_ = Composition::of_decks(chart_.rules().decks);
    Composition pool_ = full_.without(up_);
    /// One serves every pair's shoes. They run out too seldom for their own discards to matter.
    Dealer dealer_{chart_.rules(), up_, pool_, pool_};
    Random random_{derive(Seed{1}, up_)};
    DrawGraph graph_{Total{}};
    std::map<Hands, CurveFitter> totals_;
};

}  // namespace

std::optional<AllCurves> fit_curves(const Chart& chart, const CountingSystem& system,
                                    const std::stop_token& stop, int threads,
                                    const std::function<void(double)>& progress) {
    std::atomic<int> steps = 0;
    const auto step = [&, caller = std::this_thread::get_id()] {
        const double share = ++steps / (all_values.size() * (all_values.size() + 1.0));
        if (progress && std::this_thread::get_id() == caller) {
            progress(share);
        }
    };
    std::array<AllCurves, all_values.size()> by_up_card;
    for_each_up_card(threads, [&](int up) {
        if (stop.stop_requested()) {
            return;
        }
        UpCardFit fit(chart, system, up, stop);
        fit.fit_totals(by_up_card[up - 1]);
        step();
        for (const int value : all_values) {
            fit.fit_pair(value, by_up_card[up - 1]);
            step();
        }
    });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    AllCurves all;
    for (AllCurves& some : by_up_card) {
        all.merge(some);
    }
    return all;
}

}  // namespace arcade::blackjack
