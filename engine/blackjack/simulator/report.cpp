#include "engine/blackjack/simulator/report.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr int rounds_quoted = 100;

std::string in_percent(double chance) {
    return fmt::format("{:.{}f}%", 100 * chance, chance == 0 || chance == 1 ? 0 : 1);
}

/// What the rounds leave open, if anything.
std::optional<std::string> doubt(const Winnings& winnings, std::optional<double> bankroll) {
    if (!winnings.is_conclusive()) {
        return "That is too few rounds to tell winning from losing: play more.";
    }
    if (bankroll && !risk_of_ruin(winnings, *bankroll).is_known_to_a_point()) {
        return "That is too few rounds to tell the risk to a point either way: play more.";
    }
    return std::nullopt;
}

}  // namespace

std::string whole_dollars(double amount) {
    return (amount <= -0.5 ? "-$" : "$") + with_commas(std::llround(std::abs(amount)));
}

std::string dollars_and_cents(double amount) {
    return to_string(Money::from_cents(std::llround(100 * amount)));
}

std::string to_string(const Risk& risk) {
    if (risk.range.high < 0.001) {
        return "under 0.1%";
    }
    return risk.range.low == 1
               ? "100%"
               : fmt::format("{} ({} to {})", in_percent(risk.chance), in_percent(risk.range.low),
                             in_percent(risk.range.high));
}

std::string describe_play(const SimulatedTable& table) {
    const int indices = table.plays.indices();
    const std::string_view system = table.plays.system().title();
    return fmt::format("{}, {}",
                       indices == 0 ? fmt::format("the chart, with {} for the bets", system)
                                    : fmt::format("{} with {} {}", system, indices,
                                                  indices == 1 ? "index" : "indices"),
                       table.players == 1 ? "alone at the table"
                                          : "beside " + counted(table.players - 1, "other"));
}

std::string bankroll_needed(const Winnings& winnings, double risk) {
    // The bankroll goes inversely with the mean.
    const double needed = bankroll_for(winnings, risk).value();
    const Range mean = winnings.mean_range();
    const auto with_mean = [&](double other) {
        return whole_dollars(needed * winnings.mean() / other);
    };
    return fmt::format("{} ({} {})", whole_dollars(needed), with_mean(mean.high),
                       mean.low > 0 ? "to " + with_mean(mean.low) : "or more");
}

std::vector<std::string> findings(const Winnings& winnings, std::optional<double> bankroll) {
    if (winnings.staked == 0) {
        return {"No round had a count at which these bets play."};
    }
    const double mean = winnings.mean();
    std::vector<std::string> lines{
        fmt::format("{} ${:.4f} a round, with a standard error of ${:.4f}.",
                    mean > 0 ? "Wins" : "Loses", std::abs(mean), winnings.standard_error()),
        fmt::format("That is {:+.3f}% of the opening bets, and {}{} in {} rounds.",
                    100 * winnings.sum / winnings.staked, mean > 0 ? "+" : "",
                    dollars_and_cents(rounds_quoted * mean), rounds_quoted),
        fmt::format("Standard deviation: ${:.2f} a round, {} in {} rounds.", winnings.deviation(),
                    whole_dollars(winnings.deviation() * std::sqrt(rounds_quoted)), rounds_quoted)};
    if (bankroll) {
        lines.push_back(fmt::format("Risk of ruin with {}: {}.", dollars_and_cents(*bankroll),
                                    to_string(risk_of_ruin(winnings, *bankroll))));
    }
    if (winnings.is_conclusive() && mean > 0) {
        lines.push_back("Bankroll for a 5% risk of ruin: " + bankroll_needed(winnings, 0.05) + ".");
        lines.push_back("For 1%: " + bankroll_needed(winnings, 0.01) + ".");
        lines.push_back(fmt::format("SCORE {:.1f}, and N0 {}.", winnings.score(),
                                    counted(std::llround(winnings.n0().value_or(0)), "round")));
    } else if (winnings.is_conclusive()) {
        lines.emplace_back("No bankroll lasts for ever at a losing game.");
    }
    if (const std::optional<std::string> open = doubt(winnings, bankroll)) {
        lines.push_back(*open);
    }
    return lines;
}

std::vector<std::string> rows_by_count(const SimulationResult& result, bool in_sentences) {
    constexpr auto layout = "{:<7}{:>7}{:>7}{:>9}{:>8}";
    std::vector<std::string> lines;
    if (!in_sentences) {
        lines.push_back(fmt::format(layout, "Count", "Rounds", "Bet", "Edge", "Error"));
    }
    for (const auto& row : result.by_count) {
        const Winnings& won = row.for_a_dollar;
        if (won.rounds == 0) {
            continue;
        }
        const int end = 1 - (&row == &result.by_count.front() ? 1 : 0) +
                        (&row == &result.by_count.back() ? 1 : 0);
        const std::string count = signed_count(row.count);
        const std::string share =
            fmt::format("{:.1f}%", 100 * static_cast<double>(won.rounds) /
                                       static_cast<double>(result.all.rounds));
        const std::string bet =
            row.bet == Money{} ? "watch" : (in_sentences ? "bet " : " ") + to_string(row.bet);
        const std::string edge = fmt::format("{:+.2f}%", 100 * won.mean());
        const std::string error = fmt::format("{:.2f}%", 100 * won.standard_error());
        lines.push_back(
            in_sentences
                ? fmt::format("At {}{}, in {} of rounds, {}. The edge is {}, with an error of {}.",
                              count, std::array{" and below", "", " and up"}.at(end), share, bet,
                              edge, error)
                : fmt::format(
                      layout,
                      fmt::format("{}{:>2}", std::array{"<= ", "   ", ">= "}.at(end), count), share,
                      bet, edge, error));
    }
    return lines;
}

std::string report_as_text(const SimulatedTable& table, const Simulation& simulation,
                           const SimulationResult& result) {
    return fmt::format(
        "{}.\n{} by {}, betting {}.\n\n{}\n\n{}\n", capitalised(describe(table.plays.rules())),
        counted(result.all.rounds, "round"), describe_play(table), to_string(simulation.ramp),
        fmt::join(findings(result.all, simulation.bankroll), "\n"),
        fmt::join(rows_by_count(result), "\n"));
}

std::string plot_as_text(const Winnings& winnings, std::optional<double> bankroll, double rounds,
                         std::string_view title) {
    const BankrollPlot plot = plot_bankrolls(winnings, bankroll, rounds, 56, 13);
    std::string text = fmt::format("\n{}\n", title);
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

std::string plot_as_text(const Winnings& winnings, std::optional<double> bankroll) {
    constexpr int rounds = 50'000;
    return plot_as_text(winnings, bankroll, rounds,
                        fmt::format("Likely {} over {}", bankroll ? "bankrolls" : "winnings",
                                    counted(rounds, "round")));
}

}  // namespace arcade::blackjack
