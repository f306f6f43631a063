// The processor time of every solo feature, with the usual number of stored games and with ten
// times as many: bench_features [PART_OF_A_NAME]

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <filesystem>

#include <fmt/core.h>
#include <sys/resource.h>

#include "tests/e2e/harness/tour.hpp"
#include "tests/support/long_history.hpp"

namespace arcade::bench {
namespace {

constexpr std::array stored_games{1'000, 10'000};
constexpr int tries = 3;

struct Script {
    std::string_view name;
    /// For the shell. `lines` types its words at the first menu of line mode.
    std::string_view text;
    /// Whether it prints every game.
    bool may_grow = false;
};

constexpr std::string_view prelude = R"(
lines() { printf '%s\n' "$@" | arcade --plain --seed 1; }
rolls() { yes '1
h' | head -n 200; }
)";

constexpr std::array scripts{
    Script{"lines: menu", "lines q"},
    Script{"lines: continue", "lines c"},
    Script{"lines: history", "lines m h f 1 f 2 f 3 f u"},
    Script{"lines: replay", "lines m h f 1 1 r"},
    Script{"lines: statistics", "lines m s"},
    Script{"lines: trophies", "lines m t"},
    Script{"lines: settings", "lines m n Ada"},
    Script{"lines: route", "lines m route"},
    Script{"lines: lesson", "lines t 4 4"},
    Script{"lines: puzzles", "lines m puzzles 1 4"},
    Script{"lines: drills", "lines m 1 1 s s s"},
    Script{"lines: chart", "lines m 2"},
    Script{"lines: house table", "lines house y s"},
    Script{"lines: casino table",
           "printf '10\\ns\\n' | arcade blackjack --pool 100 --seed 1 --plain"},
    Script{"lines: 100 rolls", "rolls | arcade dice --pool 1000 --seed 1 --plain"},
    Script{"stats", "arcade stats"},
    Script{"stats --json", "arcade stats --json"},
    Script{"history", "arcade history", true},
    Script{"history --json", "arcade history --json", true},
    Script{"advise", "arcade advise --hand 8,8 --up 6"},
    Script{"advise, 1,000 hands", "yes 'T,6 v 9' | head -n 1000 | arcade advise"},
    Script{"edge", "arcade edge 8D H17 LS"},
    Script{"chart", "arcade chart 2D H17"},
    Script{"indices", "arcade indices 4D H17"},
    Script{"simulate", "arcade simulate 4D H17 --rounds 1e6 --seed 1"},
    Script{"plan", "arcade plan 4D H17 --bankroll 10000 --seed 1"},
    Script{"solve, 1,000 lines", "yes 4453 | head -n 1000 | arcade solve"},
    Script{"move, 1,000 lines", "yes 4453 | head -n 1000 | arcade move --level 1"},
    Script{"review, 100 lines", "yes 4455667 | head -n 100 | arcade review"},
    Script{"match, 1,000 games", "arcade match $BOT $BOT --games 1000 --no-openings"},
    Script{"rate, 40 games", "arcade rate $BOT --games 40"},
};

double children_ms() {
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

double process_ms(pid_t pid) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) {
        throw std::runtime_error("The arcade has ended.");
    }
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

/// With the shell's own time.
double time_script(std::string_view text, const std::string& home) {
    const std::string command = fmt::format(
        "unset XDG_DATA_HOME XDG_STATE_HOME; export HOME='{0}' USER=tester LOGNAME=tester "
        "PATH='{1}':\"$PATH\" BOT='run:{2}'\n{3}({4}) >'{0}/output' 2>&1 </dev/null",
        home, test::program_path(""), INSTANT_BOT, prelude, text);
    const double start = children_ms();
    // NOLINTNEXTLINE(bugprone-command-processor): the features are shell commands
    if (std::system(command.c_str()) != 0) {
        throw std::runtime_error(fmt::format("{}: {}", text, test::read_file(home + "/output")));
    }
    return children_ms() - start;
}

/// From the last key on the way there, or else from the start, until the screen is at rest.
double time_screen(const test::Stop& stop, const std::string& home) {
    test::Console arcade({.arguments = test::arguments_for(stop), .home = home});
    double start = 0;
    if (!stop.route.empty()) {
        test::walk_to({.route = {stop.route.begin(), stop.route.end() - 1}}, arcade);
        const std::string_view last = stop.route.back();
        if (last.starts_with('>')) {
            test::select(arcade, last.substr(1));
        }
        start = process_ms(arcade.pty().pid());
        arcade.press_after_pause(last.starts_with('>') ? test::keys::enter : last);
    }
    arcade.wait_for(stop.landmark);
    arcade.wait_until_idle();
    return process_ms(arcade.pty().pid()) - start;
}

class Bench {
public:
    Bench() {
        fmt::print("{:<28}{:>10}{:>10}  (ms)\n", "Stored games", stored_games[0], stored_games[1]);
        std::array<double, 2> catching_up{};
        for (const int size : {0, 1}) {
            const std::string& home = homes_[size].path();
            time_script("arcade stats", home);
            test::lengthen_history(test::database_below(home), stored_games[size]);
            catching_up[size] = time_script("lines m t b 5", home);
        }
        print("catching up, once", catching_up, true);
    }

    /// The least of a few times, each on a fresh copy of the saved data.
    template <class Timer>
    void measure(std::string_view name, bool may_grow, Timer timer) {
        constexpr double too_long_to_repeat = 200;
        std::array least{1e9, 1e9};
        for (int tried = 0; tried == 0 || (tried < tries && least[0] < too_long_to_repeat);
             ++tried) {
            for (const int size : {0, 1}) {
                const test::Folder home;
                std::filesystem::copy(homes_[size].path(), home.path(),
                                      std::filesystem::copy_options::recursive);
                least[size] = std::min(least[size], timer(home.path()));
            }
        }
        print(name, least, may_grow);
    }

    [[nodiscard]] bool all_held() const { return all_held_; }

private:
    void print(std::string_view name, std::array<double, 2> times, bool may_grow) {
        const bool grows = !may_grow && times[1] > 1.5 * times[0] + 1;
        fmt::print("{:<28}{:>10.1f}{:>10.1f}{}\n", name, times[0], times[1],
                   grows ? "  GROWS" : "");
        std::fflush(stdout);
        all_held_ = all_held_ && !grows;
    }

    std::array<test::LivedInHome, 2> homes_;
    bool all_held_ = true;
};

int run(std::string_view chosen) {
    Bench bench;
    for (const test::Stop& stop : test::tour()) {
        if (const std::string name = "screen: " + stop.name;
            name.find(chosen) != std::string::npos) {
            bench.measure(name, false, [&](const auto& home) { return time_screen(stop, home); });
        }
    }
    for (const Script& script : scripts) {
        if (script.name.find(chosen) != std::string::npos) {
            bench.measure(script.name, script.may_grow,
                          [&](const auto& home) { return time_script(script.text, home); });
        }
    }
    return bench.all_held() ? 0 : 1;
}

}  // namespace
}  // namespace arcade::bench

int main(int count, char** words) try {
    return arcade::bench::run(count > 1 ? words[1] : "");
} catch (const std::exception& failure) {
    std::fprintf(stderr, "bench_features: %s\n", failure.what());
    return 1;
}
