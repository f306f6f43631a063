#include "engine/blackjack/simulator/report.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/coach/hi_lo.hpp"
#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr int rounds_an_hour = 100;

std::string ruin_in_words(const Winnings& winnings, double bankroll) {
    const double risk = 100 * risk_of_ruin(winnings, bankroll);
    return fmt::format("Risk of ruin with {}: {}.",
                       to_string(Money::from_cents(std::llround(100 * bankroll))),
                       risk < 0.1 ? "under 0.1%" : fmt::format("{:.1f}%", risk));
}

}  // namespace

std::string whole_dollars(double amount) {
    return (amount <= -0.5 ? "-$" : "$") + with_commas(std::llround(std::abs(amount)));
}

std::vector<std::string> conditions(const Simulation& simulation) {
    return {capitalised(describe(simulation.rules)) + ".",
            fmt::format("{} by the chart{}, betting {}.", counted(simulation.rounds, "round"),
                        simulation.uses_indices ? " and the Illustrious 18" : "",
                        to_string(simulation.ramp))};
}

std::vector<std::string> findings(const Winnings& winnings, std::optional<double> bankroll) {
    const double mean = winnings.mean();
    std::vector<std::string> lines{
        fmt::format("{} ${:.4f} a round, with a standard error of ${:.4f}.",
                    mean > 0 ? "Wins" : "Loses", std::abs(mean), winnings.standard_error()),
        fmt::format("That is {:+.3f}% of the opening bets, and {} in {} rounds.",
                    100 * winnings.sum / winnings.staked,
                    to_signed_string(Money::from_cents(std::llround(100 * rounds_an_hour * mean))),
                    rounds_an_hour),
        fmt::format("Standard deviation: ${:.2f} a round, {} in {} rounds.", winnings.deviation(),
                    whole_dollars(winnings.deviation() * std::sqrt(rounds_an_hour)),
                    rounds_an_hour)};
    if (bankroll) {
        lines.push_back(ruin_in_words(winnings, *bankroll));
    }
    if (const std::optional<double> needed = bankroll_for(winnings, 0.05)) {
        lines.push_back(fmt::format("Bankroll for a 5% risk of ruin: {}. For 1%: {}.",
                                    whole_dollars(*needed),
                                    whole_dollars(*bankroll_for(winnings, 0.01))));
    } else {
        lines.emplace_back("No bankroll lasts for ever at a losing game.");
    }
    if (std::abs(mean) <= 2 * winnings.standard_error() || winnings.rounds < 2) {
        lines.emplace_back("Too few rounds to tell winning from losing: play more.");
    }
    return lines;
}

std::vector<std::string> rows_by_count(const SimulationResult& result) {
    constexpr auto layout = "{:<7}{:>7}{:>7}{:>9}{:>8}";
    std::vector<std::string> lines{fmt::format(layout, "Count", "Rounds", "Bet", "Edge", "Error")};
    for (const auto& row : result.by_count) {
        const Winnings& won = row.winnings;
        if (won.rounds == 0) {
            continue;
        }
        const double in_percent = 100 * static_cast<double>(won.rounds) / won.staked;
        const char* const beyond = &row == &result.by_count.back() ? ">= " : "   ";
        lines.push_back(fmt::format(
            layout,
            (&row == &result.by_count.front() ? "<= " : beyond) + signed_count(row.true_count),
            fmt::format("{:.1f}%", 100 * static_cast<double>(won.rounds) /
                                       static_cast<double>(result.all.rounds)),
            " " + to_string(row.bet), fmt::format("{:+.2f}%", in_percent * won.mean()),
            fmt::format("{:.2f}%", in_percent * won.standard_error())));
    }
    return lines;
}

std::string plot_title(std::optional<double> bankroll) {
    return fmt::format("Likely {} over {}", bankroll ? "bankrolls" : "winnings",
                       counted(BankrollPlot::rounds, "round"));
}

std::string report_as_text(const Simulation& simulation, const SimulationResult& result,
                           std::optional<double> bankroll) {
    return fmt::format("{}\n\n{}\n\n{}\n", fmt::join(conditions(simulation), "\n"),
                       fmt::join(findings(result.all, bankroll), "\n"),
                       fmt::join(rows_by_count(result), "\n"));
}

std::string plot_as_text(const Winnings& winnings, std::optional<double> bankroll) {
    const BankrollPlot plot = plot_bankrolls(winnings, bankroll, 56, 13);
    std::string text = "\n" + plot_title(bankroll) + "\n";
    for (std::size_t row = 0; row < plot.rows.size(); ++row) {
        text += fmt::format(
            "{:>10} {}\n",
            row % BankrollPlot::rows_to_a_label == 0 ? whole_dollars(plot.amounts[row]) : "",
            trim("|" + plot.rows[row]));
    }
    return text + fmt::format("{:11}{} the median   {} half of players   {} nine in ten\n", "",
                              BankrollPlot::median, BankrollPlot::middle_half,
                              BankrollPlot::nine_in_ten);
}

}  // namespace arcade::blackjack
