#include "engine/blackjack/plan/best_bets.hpp"

#include <algorithm>
#include <cmath>
#include <compare>
#include <vector>

#include "engine/blackjack/simulator/bankroll.hpp"

// For a given variance, the mean is greatest when each bet is in proportion to its count's edge
// over its variance, as far as the least and greatest bets allow. So the search is over the least
// bet and that proportion, and then a chip at a time to mend the rounding.

namespace arcade::blackjack {
namespace {

/// Neighbouring counts that get one bet.
struct Band {
    int lowest_count = 0;
    Winnings for_a_dollar;

    [[nodiscard]] double kelly_share() const {
        return for_a_dollar.squares == 0 ? 0 : for_a_dollar.sum / for_a_dollar.squares;
    }
};

/// A count joins the band below it unless it has a better edge, and one above 0. That keeps the
/// noise of rare counts out of the bets.
std::vector<Band> bands_of(const ResultCounts& results, std::optional<int> lowest_played) {
    std::vector<Band> bands;
    const CountRange counts = results.counts();
    const int lowest = std::max(counts.lowest, lowest_played.value_or(counts.lowest));
    for (int count = lowest; count <= counts.highest; ++count) {
        Band band{count, results.winnings(count, Money::dollars(1))};
        while (!bands.empty() && band.kelly_share() <= std::max(0.0, bands.back().kelly_share())) {
            band = {bands.back().lowest_count, bands.back().for_a_dollar += band.for_a_dollar};
            bands.pop_back();
        }
        bands.push_back(band);
    }
    return bands;
}

/// The greater is the better.
struct Merit {
    enum class Class { none, doubtful, too_risky, tolerable };

    Class rank = Class::none;
    double within_class = 0;

    auto operator<=>(const Merit&) const = default;
};

/// In whole dollars.
struct Stakes {
    double least = 0;
    double most = 0;
    double chip = 0;
};

class BetSearch {
public:
    BetSearch(const ResultCounts& results, const PlanTerms& terms)
        : terms_(terms), bands_(bands_of(results, terms.sit_out_below)) {
        for (int count = results.counts().lowest; count <= results.counts().highest; ++count) {
            rounds_ += results.winnings(count, {}).rounds;
        }
    }

    [[nodiscard]] bool has_bets() const { return best_.merit.rank != Merit::Class::none; }
    [[nodiscard]] bool is_tolerable() const { return best_.merit.rank == Merit::Class::tolerable; }

    /// Returns whether any bets within them are tolerable.
    bool consider(Stakes stakes) {
        const Candidate found = adjusted(best_in_proportion(stakes), stakes);
        best_ = found.merit > best_.merit ? found : best_;
        return found.merit.rank == Merit::Class::tolerable;
    }

    /// From the lowest count that is played.
    [[nodiscard]] std::vector<BetRamp::Step> steps() const {
        std::vector<BetRamp::Step> steps;
        for (std::size_t band = 0; band < bands_.size(); ++band) {
            const Money bet = Money::from_cents(100 * std::llround(best_.bets[band]));
            if (steps.empty() || bet != steps.back().bet) {
                steps.push_back({bands_[band].lowest_count, bet});
            }
        }
        return steps;
    }

private:
    struct Candidate {
        /// For each band.
        std::vector<double> bets;
        Merit merit;
    };

    [[nodiscard]] Merit merit_of(const std::vector<double>& bets) const {
        Winnings all{rounds_};
        for (std::size_t band = 0; band < bands_.size(); ++band) {
            all.sum += bets[band] * bands_[band].for_a_dollar.sum;
            all.squares += bets[band] * bets[band] * bands_[band].for_a_dollar.squares;
        }
        const double sure_mean = all.mean_range().low;
        if (sure_mean <= 0) {
            return {Merit::Class::doubtful, all.squares == 0 ? 0 : all.mean() / all.deviation()};
        }
        if (risk_of_ruin(all, in_dollars(terms_.bankroll)).range.high > terms_.risk) {
            return {Merit::Class::too_risky, sure_mean / all.variance()};
        }
        return {Merit::Class::tolerable, all.mean()};
    }

    [[nodiscard]] Candidate best_in_proportion(Stakes stakes) const {
        constexpr double growth = 1.02;
        std::vector<double> bets(bands_.size(), stakes.least);
        Candidate best{bets, merit_of(bets)};
        const auto first_gainful =
            std::ranges::find_if(bands_, [](const Band& band) { return band.kelly_share() > 0; });
        if (first_gainful == bands_.end()) {
            return best;
        }
        double scale = stakes.least / bands_.back().kelly_share();
        while (bets[first_gainful - bands_.begin()] < stakes.most) {
            scale *= growth;
            std::ranges::transform(bands_, bets.begin(), [&](const Band& band) {
                const double chips = std::round(scale * band.kelly_share() / stakes.chip);
                return std::clamp(chips * stakes.chip, stakes.least, stakes.most);
            });
            if (const Merit merit = merit_of(bets); merit > best.merit) {
                best = {bets, merit};
            }
        }
        return best;
    }

    /// Makes the best change of one bet by one chip, for as long as there is one that helps.
    [[nodiscard]] Candidate adjusted(Candidate best, Stakes stakes) const {
        for (std::vector<double> bets; bets != best.bets;) {
            bets = best.bets;
            for (double& bet : bets) {
                const double before = bet;
                for (const double change : {stakes.chip, -stakes.chip}) {
                    bet = std::clamp(before + change, stakes.least, stakes.most);
                    const Merit merit = std::ranges::is_sorted(bets) ? merit_of(bets) : Merit{};
                    if (merit > best.merit) {
                        best = {bets, merit};
                    }
                }
                bet = before;
            }
        }
        return best;
    }

    PlanTerms terms_;
    std::vector<Band> bands_;
    std::int64_t rounds_ = 0;
    Candidate best_;
};

constexpr std::int64_t usual_chip = 5;

/// The largest of $5, $25, $100, $1,000 and so on that is no more than a quarter of the bet.
std::int64_t chip_for(std::int64_t least_bet) {
    if (least_bet < 400) {
        return least_bet < 100 ? usual_chip : 25;
    }
    std::int64_t chip = 100;
    while (40 * chip <= least_bet) {
        chip *= 10;
    }
    return chip;
}

/// Gives the first bet the count that reads best, and watches the rounds that are sat out.
BetRamp ramp_of(std::vector<BetRamp::Step> steps, std::optional<int> sit_out_below) {
    if (sit_out_below) {
        steps.front().count = *sit_out_below;
        steps.insert(steps.begin(), {*sit_out_below - 1, Money{}});
    } else {
        steps.front().count = steps.size() > 1 ? steps[1].count - 1 : 0;
    }
    return {std::move(steps)};
}

}  // namespace

BetRamp best_bets(const ResultCounts& results, const Rules& rules, const PlanTerms& terms) {
    const std::int64_t lowest = std::max<std::int64_t>(1, (rules.min_bet.cents() + 99) / 100);
    const std::int64_t highest =
        (rules.max_bet > Money{} ? rules.max_bet : largest_amount).cents() / 100;
    BetSearch search(results, terms);
    const auto consider = [&](std::int64_t least, std::int64_t chip) {
        const std::int64_t most = std::min(least * terms.spread, highest / chip * chip);
        return search.consider(
            {static_cast<double>(least), static_cast<double>(most), static_cast<double>(chip)});
    };
    // The risk grows with the least bet, so none is tolerable after the first that is not.
    for (std::int64_t least = usual_chip; least <= highest; least += chip_for(least)) {
        if (least >= lowest && !consider(least, chip_for(least))) {
            break;
        }
    }
    if (!search.is_tolerable()) {
        if (lowest % usual_chip == 0 && lowest <= highest) {
            consider(lowest, usual_chip);
        }
        for (std::int64_t least = lowest; least % usual_chip != 0 && least <= highest; ++least) {
            consider(least, 1);
        }
    }
    return search.has_bets() ? ramp_of(search.steps(), terms.sit_out_below)
                             : least_bets(rules, terms);
}

BetRamp least_bets(const Rules& rules, const PlanTerms& terms) {
    const Money wanted = rules.min_bet > Money{} ? rules.min_bet : Money::dollars(usual_chip);
    return ramp_of({{0, nearest_bet(rules, wanted, largest_amount)}}, terms.sit_out_below);
}

}  // namespace arcade::blackjack
