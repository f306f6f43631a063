// The benchmarks of the indices. Each prints what it measured, and fails if that misses its target.
//
// A case is a cell, with two cards or with more, at one count from -10 to +10. Its hands, up to
// 600, come from shoes that are dealt until the count is right. A fault is a play that would be
// marked wrong though it beats the advised one by 0.5% of the bet and three standard errors more.
// A close case has an error of up to 0.5%, so a smaller excess could be missed.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"
#include "tests/engine/blackjack/counting/dealt_shoes.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view indices_usage = R"(usage:
  bench_indices time        time each named count for six decks, on two threads
  bench_indices presets     hold Hi-Lo to dealt shoes, under the default rules and each preset
  bench_indices random N    the same for N sets of random rules, with each named count in turn
)";

bool time_indices() {
    const Rules rules{.hit_soft_17 = true, .resplit_aces = true, .surrender = true};
    double slowest = 0;
    for (const auto& [name, title, system] : named_systems()) {
        const auto start = std::chrono::steady_clock::now();
        const Indices indices = Indices::compute(rules, system, {}, 2).value();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        fmt::print("{}: {} indices in {:.2f} s\n", title, indices.list().size(), taken.count());
        slowest = std::max(slowest, taken.count());
    }
    return slowest <= 2;
}

bool holds_on_dealt_shoes(const Rules& rules, const CountingSystem& system) {
    constexpr int most_hands_of_a_case = 600;
    std::vector<int> counts(21);
    std::iota(counts.begin(), counts.end(), -10);
    const DealtCheck check = check_on_dealt_shoes(Indices::compute(rules, system).value(), counts,
                                                  most_hands_of_a_case, Seed{52});
    fmt::print("{}, {}: {} cases, {} too rare, {} hands. Worst: {} gains {:.2f}% ± {:.2f}\n",
               shorthand(rules), system.title(), check.cases, check.skipped, check.hands,
               check.worst.what, 100 * check.worst.gain, 100 * check.worst.error);
    for (const auto& [what, gain, error] : check.faults) {
        fmt::print("  FAULT: {} gains {:.2f}% ± {:.2f}\n", what, 100 * gain, 100 * error);
    }
    std::ignore = std::fflush(stdout);
    return check.faults.empty();
}

bool presets_hold() {
    bool all = holds_on_dealt_shoes({}, {});
    for (const Preset& preset : presets()) {
        all = holds_on_dealt_shoes(preset.rules, {}) && all;
    }
    return all;
}

bool random_rules_hold(int sets) {
    Random random(Seed{2027});
    bool all = true;
    for (int set = 0; set < sets; ++set) {
        Rules rules;
        for (const Rule& rule : all_rules()) {
            if (rule.scope == Rule::Scope::round) {
                std::ignore = rule.type.set(rules, random.pick(rule.type.steps));
            }
        }
        rules.penetration = 60 + 5 * random.below(5);
        all = holds_on_dealt_shoes(rules, named_systems()[set % named_systems().size()].system) &&
              all;
    }
    return all;
}

/// Nothing for words that are no benchmark.
std::optional<bool> is_on_target(const std::vector<std::string>& words) {
    if (words.size() == 1 && words[0] == "time") {
        return time_indices();
    }
    if (words.size() == 1 && words[0] == "presets") {
        return presets_hold();
    }
    const std::optional<int> sets =
        words.size() == 2 && words[0] == "random" ? parse_integer(words[1]) : std::nullopt;
    return sets && *sets > 0 ? std::optional(random_rules_hold(*sets)) : std::nullopt;
}

}  // namespace
}  // namespace arcade::blackjack

int main(int argc, char** argv) {
    try {
        const std::optional<bool> on_target =
            arcade::blackjack::is_on_target({argv + 1, argv + argc});
        if (!on_target) {
            fmt::print(stderr, "{}", arcade::blackjack::indices_usage);
            return 2;
        }
        fmt::print("{}\n", *on_target ? "on target" : "TARGET MISSED");
        return *on_target ? 0 : 1;
    } catch (const std::exception& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        return 1;
    }
}
