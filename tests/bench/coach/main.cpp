// The coach's benchmarks. Each prints what it measured, and fails if that misses its target.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>
#include <sys/resource.h>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/coach/advice.hpp"
#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/coach/draw_graph.hpp"
#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/plan/plan.hpp"
#include "engine/blackjack/rule_notation.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view usage = R"(usage:
  bench_coach shoe EDGE PEER  time two shell commands that solve the same shoe, by turns
  bench_coach advice       time the advice for every hand
  bench_coach rounds       play 20 million rounds by the chart
  bench_coach plan         time a plan for new rules, and after a change of bankroll or spread
  bench_coach simulator [PEER]  time the simulator on one thread and on two, by turns with the
                           shell command PEER, which plays ten million rounds
)";

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double peak_megabytes() {
    rusage self{};
    getrusage(RUSAGE_SELF, &self);
#ifdef __APPLE__
    return static_cast<double>(self.ru_maxrss) / 1e6;
#else
    return static_cast<double>(self.ru_maxrss) * 1024 / 1e6;
#endif
}

double time_command(const std::string& command) {
    return milliseconds([&] {
        // NOLINTNEXTLINE(bugprone-command-processor): the peer is given as a shell command
        if (!command.empty() && std::system(command.c_str()) != 0) {
            throw std::runtime_error("This failed: " + command);
        }
    });
}

/// Each time includes recalling the indices, as the peer's includes its start.
bool time_simulator(const std::string& peer) {
    constexpr int runs = 3;
    constexpr std::int64_t short_run = 10'000'000;
    const Indices computed = Indices::compute({}, {}, {}, 2).value();
    Winnings won;
    const auto time_of_run = [&](std::int64_t rounds, int threads) {
        return milliseconds([&] {
            const Indices recalled({}, {}, computed.values().curves());
            const SimulatedTable table{{{}, recalled.top(usual_indices)}, 1, Seed{7}};
            won = simulate(table, {usual_ramp(), rounds}, {threads}).all;
        });
    };
    std::array<std::vector<double>, 4> times;
    auto& [ours, theirs, alone, together] = times;
    double memory_after_short_run = 0;
    for (int run = 0; run < runs; ++run) {
        ours.push_back(time_of_run(short_run, 1));
        memory_after_short_run = run == 0 ? peak_megabytes() : memory_after_short_run;
        theirs.push_back(time_command(peer));
        alone.push_back(time_of_run(10 * short_run, 1));
        together.push_back(time_of_run(10 * short_run, 2));
    }
    const double ratio = median(theirs) / median(ours);
    const double speed_up = median(alone) / median(together);
    fmt::print("10 million rounds: {:.0f} ms (median of {}), peak memory {:.1f} MB\n", median(ours),
               runs, memory_after_short_run);
    if (!peer.empty()) {
        fmt::print("peer {:.0f} ms: {:.1f} times as long\n", median(theirs), ratio);
    }
    fmt::print(
        "100 million rounds: {:.0f} ms on one thread, {:.0f} ms on two: {:.2f} times as fast, peak "
        "memory {:.1f} MB\n",
        median(alone), median(together), speed_up, peak_megabytes());
    fmt::print("wins ${:.4f} a round (standard error {:.4f}), deviation ${:.2f}\n", won.mean(),
               won.standard_error(), won.deviation());
    return speed_up >= 1.8 && peak_megabytes() < 64 && (peer.empty() || ratio >= 50);
}

/// From nothing on two threads, and then again for many bankrolls and spreads.
bool time_plans() {
    double slowest_new = 0;
    double slowest_change = 0;
    for (const auto& [typed, players] : {std::pair{"6D H17 DAS LS RSA", 1},
                                         {"8D S17 80%", 7},
                                         {"2D H17 65%", 3},
                                         {"1D H17 NDAS 60%", 1}}) {
        const Rules rules = *parse_rules(typed);
        std::optional<ResultCounts> results;
        const auto plan = [&](const PlanTerms& terms) {
            if (!make_plan(results.value(), rules, terms)) {
                throw std::runtime_error("There is no plan.");
            }
        };
        const double from_nothing = milliseconds([&, seats = players] {
            const Indices indices = Indices::compute(rules, {}, {}, 2).value().top(usual_indices);
            results = play_rounds({{rules, indices}, seats}, 0, rounds_for_a_plan(seats), {2});
            plan({});
        });
        double change = 0;
        for (const int bankroll : {500, 10'000, 100'000, 1'000'000}) {
            for (const int spread : {2, 12, 40}) {
                change = std::max(change,
                                  milliseconds([&] { plan({Money::dollars(bankroll), spread}); }));
            }
        }
        fmt::print("{} with {} at the table: {:.0f} ms; slowest change {:.1f} ms\n", typed, players,
                   from_nothing, change);
        slowest_new = std::max(slowest_new, from_nothing);
        slowest_change = std::max(slowest_change, change);
    }
    return slowest_new < 5'000 && slowest_change < 16;
}

/// Whole processes, by turns, each started by the shell.
bool time_shoe(const std::string& arcade, const std::string& peer) {
    constexpr int runs = 11;
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int run = 0; run < runs; ++run) {
        ours.push_back(time_command(arcade + " >/dev/null"));
        theirs.push_back(time_command(peer + " >/dev/null"));
    }
    const double ratio = median(theirs) / median(ours);
    fmt::print("arcade {:.1f} ms, peer {:.1f} ms (medians of {}): {:.1f} times as long\n",
               median(ours), median(theirs), runs, ratio);
    return ratio >= 15;
}

Hand hand_of(const Composition& cards) {
    Hand hand;
    for (const int value : all_values) {
        for (int card = 0; card < cards.count(value); ++card) {
            hand.add({static_cast<Rank>(value)});
        }
    }
    return hand;
}

/// The least of three times, so that a pause of the whole process is not taken for a slow hand.
double time_of(const Decision& decision) {
    const auto once = [&] {
        return milliseconds([&] {
            if (const Result<Advice> advice = advise(decision); !advice) {
                throw std::runtime_error(advice.error().message);
            }
        });
    };
    return std::min({once(), once(), once()});
}

/// The rules that give the coach most to do.
constexpr Rules widest_rules{.decks = most_decks, .hit_soft_17 = true, .resplit_aces = true};

std::vector<Decision> every_hand() {
    const Composition shoe = Composition::of_decks(most_decks);
    const DrawGraph hands({});
    std::vector<Decision> decisions;
    for (int node = 0; node < hands.size(); ++node) {
        const Composition& held = hands[node].drawn;
        for (int up = 1; up <= 10 && held.size() >= 2; ++up) {
            decisions.push_back(
                {widest_rules, hand_of(held), {static_cast<Rank>(up)}, (shoe - held).without(up)});
        }
    }
    return decisions;
}

/// Low pairs against low cards, with so few cards left that the discards are needed.
std::vector<Decision> last_hands() {
    Random random(Seed{7});
    const auto low_card = [&] { return Card{static_cast<Rank>(1 + random.below(4))}; };
    std::vector<Decision> decisions(500);
    for (Decision& decision : decisions) {
        const Card paired = low_card();
        decision = {widest_rules, {paired, paired}, low_card()};
        for (int cards = 1 + random.below(6); cards > 0; --cards) {
            decision.unseen.add(1 + random.below(6));
        }
        decision.discards = Composition::of_decks(most_decks).without(value_of(decision.up)) -
                            decision.unseen - Composition(decision.hand.cards());
    }
    return decisions;
}

bool time_advice(std::string_view name, const std::vector<Decision>& decisions) {
    std::vector<double> times(decisions.size());
    std::ranges::transform(decisions, times.begin(), time_of);
    const auto worst = std::ranges::max_element(times);
    const Decision& slowest = decisions[worst - times.begin()];
    fmt::print("{} {}: median {:.2f} ms, slowest {:.2f} ms ({})\n", times.size(), name,
               median(times), *worst,
               to_string(situation_of(slowest.rules, slowest.turn(), value_of(slowest.up))));
    return *worst < 16;
}

/// What one round gains, in bets.
double play_round(CasinoGame& game, const Chart& chart) {
    Status played = game.play(CasinoMove::bet(default_bet));
    while (played && game.in_round()) {
        played =
            game.play(game.phase() == CasinoGame::Phase::insurance
                          ? CasinoMove::insurance(false)
                          : CasinoMove::act(chart.play(game.turn(), value_of(game.up_card()))));
    }
    if (!played) {
        throw std::runtime_error(played.error().message);
    }
    return static_cast<double>(game.winnings().cents()) / static_cast<double>(default_bet.cents());
}

bool play_rounds() {
    constexpr int rounds = 20'000'000;
    constexpr double chart_allowance = 0.0001;
    const Rules rules{.penetration = 0};
    const Chart chart = Chart::compute(rules).value();
    CasinoGame game({largest_amount, rules}, Seed{7});
    double sum = 0;
    double squares = 0;
    for (int round = 0; round < rounds; ++round) {
        const double gain = play_round(game, chart);
        sum += gain;
        squares += gain * gain;
    }
    const double mean = sum / rounds;
    const double error = std::sqrt((squares / rounds - mean * mean) / rounds);
    const double computed = round_expectation(rules, Composition::of_decks(rules.decks)).value();
    fmt::print("played {:+.4f}% (standard error {:.4f}%), computed {:+.4f}%: {:.2f} errors apart\n",
               100 * mean, 100 * error, 100 * computed, std::abs(mean - computed) / error);
    return std::abs(mean - computed) <= 4 * error + chart_allowance;
}

int run(const std::vector<std::string>& words) {
    const std::string name = words.empty() ? "" : words[0];
    bool on_target = false;
    if (name == "shoe" && words.size() == 3) {
        on_target = time_shoe(words[1], words[2]);
    } else if (name == "simulator" && words.size() <= 2) {
        on_target = time_simulator(words.size() == 2 ? words[1] : "");
    } else if (name == "plan" && words.size() == 1) {
        on_target = time_plans();
    } else if (name == "advice" && words.size() == 1) {
        on_target = time_advice("hands from a full shoe", every_hand());
        on_target = time_advice("hands from the last cards", last_hands()) && on_target;
    } else if (name == "rounds" && words.size() == 1) {
        on_target = play_rounds();
    } else {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    fmt::print("{}\n", on_target ? "on target" : "TARGET MISSED");
    return on_target ? 0 : 1;
}

}  // namespace
}  // namespace arcade::blackjack

int main(int argc, char** argv) {
    try {
        return arcade::blackjack::run({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        return 1;
    }
}
