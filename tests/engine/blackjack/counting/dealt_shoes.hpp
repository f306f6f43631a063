#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/blackjack/coach/advice.hpp"
#include "engine/blackjack/counting/indices.hpp"

// Holds indices to shoes that are shuffled and dealt, and valued one by one with `advise`. It uses
// neither the sample nor the curves that the indices were made from.

namespace arcade::blackjack {

/// Deals a cell's hands, each at a random depth at which the count is then the one wanted.
class HandDealer {
public:
    HandDealer(const Indices& indices, Seed seed) : indices_(indices), random_(seed) {}

    /// Nothing if it is too rare to be dealt.
    std::optional<Decision> deal(const Hands& hands, int count) {
        constexpr int most_tries = 20'000;
        for (int shuffles = 0; shuffles < most_tries; ++shuffles) {
            if (!waiting_.empty() && dealt_for_ == std::pair(hands, count)) {
                const Decision decision = waiting_.back();
                waiting_.pop_back();
                return decision;
            }
            dealt_for_ = {hands, count};
            waiting_.clear();
            std::optional<Hand> hand;
            for (int tries = 0; !hand; ++tries) {
                if (tries == most_tries) {
                    return std::nullopt;
                }
                hand = random_hand(hands);
            }
            deal_around(*hand, hands.cell.up, count);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] const Rules& rules() const { return indices_.chart().rules(); }

    int draw(Composition& shoe) {
        int place = random_.below(shoe.size());
        int value = 10;
        for (; place >= shoe.count(value); --value) {
            place -= shoe.count(value);
        }
        shoe.remove(value);
        return value;
    }

    /// Each comes as often as it does to a player of the chart who never surrenders.
    std::optional<Hand> random_hand(const Hands& hands) {
        const auto [shape, total, up] = hands.cell;
        if (shape == Situation::Shape::pair) {
            return Hand{{static_cast<Rank>(total)}, {static_cast<Rank>(total)}};
        }
        const auto is_wanted = [&](const Turn& turn) {
            return (turn.cards == 2) == hands.opening &&
                   situation_of(rules(), turn, up) == hands.cell;
        };
        const auto is_hit = [&](const Turn& turn) {
            ActionValues values = indices_.chart().legal_values(turn, up);
            values.remove(Action::surrender);
            return values.best() == Action::hit;
        };
        Composition shoe = Composition::of_decks(rules().decks).without(up);
        Hand hand{{static_cast<Rank>(draw(shoe))}};
        do {
            hand.add({static_cast<Rank>(draw(shoe))});
            if (is_wanted(Turn::of(hand))) {
                return hand;
            }
        } while (!hands.opening && hand.total().best() < best_total && is_hit(Turn::of(hand)));
        return std::nullopt;
    }

    /// Neighbouring depths are much alike, so few are looked at.
    void deal_around(const Hand& hand, int up, int count) {
        const Composition full = Composition::of_decks(rules().decks);
        const Composition rest = full.without(up) - Composition(hand.cards());
        const int depths = full.size() * rules().penetration / 100;
        const int stride = std::max(3, depths / 16);
        std::vector<int> cards;
        for (const int value : all_values) {
            cards.insert(cards.end(), rest.count(value), value);
        }
        const CountingSystem& system = indices_.system();
        Count now = system.count(rest);
        for (int dealt = 0, next = random_.below(stride); next < depths; next += stride) {
            for (; dealt < next; ++dealt, --now.cards_unseen) {
                std::swap(cards[dealt], cards[dealt + random_.below(now.cards_unseen)]);
                now.halves += system.tag(cards[dealt]);
            }
            if (now.floored() == count) {
                Composition seen;
                std::ranges::for_each(std::span(cards).first(dealt),
                                      [&](int value) { seen.add(value); });
                waiting_.push_back({rules(), hand, {static_cast<Rank>(up)}, rest - seen, seen});
            }
        }
    }

    const Indices& indices_;
    Random random_;
    std::pair<Hands, int> dealt_for_;
    std::vector<Decision> waiting_;
};

/// The mean of some numbers, with its standard error.
class Mean {
public:
    void add(double number) {
        ++count_;
        sum_ += number;
        squares_ += number * number;
    }
    [[nodiscard]] double value() const { return sum_ / count_; }
    [[nodiscard]] double error() const {
        return std::sqrt(std::max(0.0, squares_ / count_ - value() * value()) / (count_ - 1));
    }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// A play that is marked wrong, and how much more it wins than the one that is advised.
struct Finding {
    std::string what;
    double gain = -1;
    double error = 0;
};

struct DealtCheck {
    static constexpr double limit = 0.005;

    int cases = 0;
    /// Those that were too rare to be dealt, and so are not among them.
    int skipped = 0;
    int hands = 0;
    Finding worst;
    /// Those that are over the limit by three standard errors.
    std::vector<Finding> faults;
};

/// A play that would be marked wrong.
struct Rival {
    Action wrong;
    Action advised;
    Mean gain;
};

inline std::vector<Rival> rivals_of(const Indices& indices, const Turn& turn, int up, int count) {
    std::vector<Rival> rivals;
    for (const Action action : all_actions) {
        for (const Indices& list : {indices.top(usual_indices), indices}) {
            if (allows(indices.chart().rules(), turn, action) &&
                list.cost_of(action, turn, up, count) > 0) {
                rivals.push_back({action, list.play(turn, up, count)});
            }
        }
    }
    return rivals;
}

/// Deals until each play that would be marked wrong is clearly under the limit, or `most` hands.
inline void check_case(const Indices& indices, HandDealer& dealer, const Hands& hands, int count,
                       int most, DealtCheck& check) {
    std::vector<Rival> rivals;
    const auto in_doubt = [](const Rival& rival) {
        return rival.gain.value() + 4 * rival.gain.error() > DealtCheck::limit;
    };
    constexpr int fewest = 12;
    for (int dealt = 0; dealt < fewest || (dealt < most && std::ranges::any_of(rivals, in_doubt));
         ++dealt) {
        const std::optional<Decision> decision = dealer.deal(hands, count);
        if (!decision) {
            ++check.skipped;
            return;
        }
        if (dealt == 0) {
            rivals = rivals_of(indices, decision->turn(), hands.cell.up, count);
        }
        if (const Result<Advice> advice = advise(*decision)) {
            ++check.hands;
            for (Rival& rival : rivals) {
                rival.gain.add(advice->values[rival.wrong] - advice->values[rival.advised]);
            }
        }
    }
    ++check.cases;
    for (const auto& [wrong, advised, gain] : rivals) {
        const Finding finding{fmt::format("{}{} at {:+}: {} for {}", to_string(hands.cell),
                                          hands.opening ? "" : " of 3 cards or more", count,
                                          name_of(wrong), name_of(advised)),
                              gain.value(), gain.error()};
        check.worst = finding.gain > check.worst.gain ? finding : check.worst;
        if (finding.gain - 3 * finding.error > DealtCheck::limit) {
            check.faults.push_back(finding);
        }
    }
}

/// Every cell at each of the counts, for a player who knows 18 indices and one who knows them all.
inline DealtCheck check_on_dealt_shoes(const Indices& indices, const std::vector<int>& counts,
                                       int most_hands_of_a_case, Seed seed) {
    HandDealer dealer(indices, seed);
    DealtCheck check;
    for (const auto& [situation, cell] : indices.chart().cells()) {
        const bool may_be_drawn_to =
            situation.shape == Situation::Shape::hard
                ? situation.total >= 12 && situation.total <= 17
                : situation.shape == Situation::Shape::soft && situation.total >= 17;
        for (const int count : counts) {
            if (!is_only_a_pair(situation)) {
                check_case(indices, dealer, {situation}, count, most_hands_of_a_case, check);
            }
            if (may_be_drawn_to) {
                check_case(indices, dealer, {situation, false}, count, most_hands_of_a_case, check);
            }
        }
    }
    return check;
}

}  // namespace arcade::blackjack
