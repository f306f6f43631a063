// A hosted arcade under load, on loopback:
//
//   bench_hosting matches|blackjack|dice [ROOMS [MOVES [SECONDS_AT_REST [FLOODERS]]]]
//   bench_hosting kills [MATCHES [ROUNDS [SEED]]]
//   bench_hosting features [GUESTS]
//   bench_hosting backup
//
// The status is 1 if a limit is missed.

#include <cmath>
#include <exception>
#include <span>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "tests/bench/hosting/busy_file.hpp"
#include "tests/bench/hosting/features.hpp"
#include "tests/bench/table.hpp"
#include "tests/hosting/load/kills.hpp"
#include "tests/hosting/load/load.hpp"

namespace arcade::bench {
namespace {

using namespace std::chrono_literals;
using Words = std::span<const char* const>;

constexpr test::LoadPlan matches{.rooms = 1000, .moves = 10, .interval = 5s, .rest = 30s};
/// Everyone has to bet within 20 seconds of the first. A table's timers never let it rest. The
/// tables start over the length of a round, or all forty would deal at the same moment.
constexpr test::LoadPlan tables{.rooms = 40, .moves = 25, .interval = 2s, .spread = 25s};

int number_at(Words words, std::size_t index, int usual, int least = 1) {
    const std::optional<int> number = index < words.size() ? parse_integer(words[index]) : usual;
    if (!number || *number < least) {
        throw std::runtime_error(quote(words[index]) + " is not a size.");
    }
    return *number;
}

double in_ms(std::chrono::nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

test::LoadPlan resized(test::LoadPlan plan, Words sizes) {
    plan.rooms = number_at(sizes, 0, plan.rooms);
    plan.moves = number_at(sizes, 1, plan.moves);
    plan.rest = 1s * number_at(sizes, 2, static_cast<int>(plan.rest / 1s), 0);
    plan.flooders = number_at(sizes, 3, 0, 0);
    return plan;
}

void report_load(Table& table, const test::Scenario& scenario, const test::LoadPlan& plan) {
    const test::LoadReport report = test::measure_load(scenario, plan);
    const auto moves = static_cast<double>(report.delays.size());
    const auto delay = [&](double fraction) {
        return in_ms(report.delays.at(static_cast<std::size_t>(std::ceil(fraction * moves)) - 1));
    };
    Table::note("Guests", report.guests, "");
    Table::note("Moves", moves, "");
    Table::note("A move to its first frame for another guest, median", delay(0.5), "ms");
    table.limit("  99th percentile", delay(0.99), "ms", 50);
    Table::note("  worst", delay(1), "ms");
    const auto hold = [&](std::string_view what, double value, std::string_view unit, double most) {
        // These limits are for a full host of matches.
        plan.rooms >= matches.rooms ? table.limit(what, value, unit, most)
                                    : Table::note(what, value, unit);
    };
    hold("The host's processor time for each move",
         in_ms(report.all_in_play.processor_time) / moves, "ms", 3);
    hold("Memory for each guest, connection included (PSS)",
         static_cast<double>(report.all_in_play.memory_bytes) / 1e6 / report.guests, "MB", 2);
    Table::note("  of which the server's",
                static_cast<double>(report.server_at_rest.memory_bytes) / 1e6 / report.guests,
                "MB");
    if (plan.rest > 0s) {
        table.limit(
            fmt::format("Processor time in {} s at rest: all guests' arcades", plan.rest / 1s),
            in_ms(report.arcades_at_rest.processor_time), "ms", 0);
        Table::note("  the server, with its keep-alives, for each guest",
                    in_ms(report.server_at_rest.processor_time) / report.guests, "ms");
    }
    table.limit("Rooms whose history is not what was played", report.misrecorded, "", 0);
}

void report_kills(Table& table, Words sizes) {
    const test::KillReport report = test::check_kills({.matches = number_at(sizes, 0, 250),
                                                       .rounds = number_at(sizes, 1, 3),
                                                       .seed = Seed(number_at(sizes, 2, 1, 0))});
    for (const std::string& fault : report.faults) {
        fmt::print("{}\n", fault);
    }
    Table::note("Moves shown", report.moves_shown, "");
    Table::note("Clients killed", report.clients_killed, "");
    Table::note("Hosts killed", report.hosts_killed, "");
    table.limit("Moves lost or doubled", static_cast<double>(report.faults.size()), "", 0);
}

bool run_section(Words words) {
    Table table;
    const std::string_view section = words.empty() ? "" : words.front();
    if (section == "matches") {
        report_load(table, test::MatchScenario(), resized(matches, words.subspan(1)));
    } else if (section == "blackjack") {
        report_load(table, test::TableScenario::blackjack(), resized(tables, words.subspan(1)));
    } else if (section == "dice") {
        report_load(table, test::TableScenario::dice(), resized(tables, words.subspan(1)));
    } else if (section == "features") {
        report_features(number_at(words, 1, 200, 32) / 4 * 4);
    } else if (section == "backup") {
        report_busy_file(table);
    } else if (section == "kills") {
        report_kills(table, words.subspan(1));
    } else {
        throw std::runtime_error(
            "Say what to measure: matches, blackjack, dice, features, kills or backup.");
    }
    return table.all_held();
}

}  // namespace
}  // namespace arcade::bench

int main(int count, char** words) {
    using namespace arcade::bench;
    try {
        return run_section(Words(words, count).subspan(1)) ? 0 : 1;
    } catch (const std::exception& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        return 2;
    }
}
