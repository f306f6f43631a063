// How light the arcade is, beside Debian's nudoku: bench_light [SECTION...]
// If EARLIER_ARCADE is the absolute path of another release's program, start-up and a key's echo
// are held to that too.
//
// The start is timed from before fork, to the home screen with a game to continue. Memory is the
// most used by the home screen, each game, the coach and the strong opponent. A KB is 1,000 bytes.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <exception>

#include <fmt/core.h>
#include <unistd.h>

#include "tests/bench/light/stopwatch.hpp"
#include "tests/bench/table.hpp"
#include "tests/e2e/harness/tour.hpp"
#include "tests/support/long_history.hpp"

namespace arcade::bench {
namespace {

using test::Launch;
using test::Pty;
namespace keys = test::keys;

constexpr int starts = 301;
/// Longer than any gap within an animation.
constexpr int animation_gap_ms = 400;

Launch nudoku(const test::Folder& home) {
    return {.program = "/usr/games/nudoku", .home = home.path()};
}

Launch two_players(const test::Folder& home) {
    return {.arguments = {"connect4", "--vs", "human"}, .home = home.path()};
}

const char* earlier_release() {
    return std::getenv("EARLIER_ARCADE");
}

std::vector<double> medians_of(const std::vector<std::vector<double>>& times) {
    std::vector<double> medians(times.size());
    std::ranges::transform(times, medians.begin(), median);
    return medians;
}

/// The times are nudoku's, the arcade's and any earlier release's.
void compare(Table& table, std::string_view what, const std::vector<double>& times) {
    Table::note(fmt::format("{}, nudoku", what), times[0], "ms");
    Table::note(fmt::format("{}, arcade", what), times[1], "ms");
    table.limit("  ratio", times[1] / times[0], "times", 2);
    if (times.size() > 2) {
        Table::note(fmt::format("{}, the earlier release", what), times[2], "ms");
        table.limit("  the arcade's ratio to that", times[1] / times[2], "times", 1);
    }
}

/// The programs take turns, so that whatever else the machine does falls on all alike.
std::vector<double> median_starts(const std::vector<Launch>& launches) {
    std::vector<std::vector<double>> times(launches.size());
    for (int round = 0; round < starts; ++round) {
        for (std::size_t turn = 0; turn < launches.size(); ++turn) {
            const std::size_t i = (turn + round) % launches.size();
            times[i].push_back(time_to_first_frame(launches[i]));
        }
    }
    return medians_of(times);
}

/// The timed runs are killed. If the file's migration were in one of them, it would leave a log for
/// every later run to recover.
void start_and_quit(const Launch& launch) {
    test::Console arcade(launch);
    arcade.wait_for("? help");
    arcade.press("q");
    arcade.wait_for_exit();
}

void measure_start(Table& table) {
    const test::LivedInHome home;
    // An earlier release cannot read a file that this one has migrated.
    const test::LivedInHome earlier_home;
    std::vector<Launch> launches{nudoku(home), {.home = home.path()}};
    if (const char* const earlier = earlier_release()) {
        launches.push_back({.program = earlier, .home = earlier_home.path()});
    }
    std::for_each(launches.begin() + 1, launches.end(), start_and_quit);
    compare(table, "Start to first frame", median_starts(launches));
}

void measure_aim(Table& table) {
    const test::Folder home;
    const test::Folder earlier_home;
    std::deque<Pty> programs;
    programs.emplace_back(nudoku(home));
    programs.emplace_back(two_players(home));
    if (const char* const earlier = earlier_release()) {
        Launch launch = two_players(earlier_home);
        launch.program = earlier;
        programs.emplace_back(launch);
    }
    std::vector<std::vector<double>> times(programs.size());
    std::size_t most_bytes = 0;
    for (const Pty& program : programs) {
        listen(program, now_ms(), animation_gap_ms);
    }
    for (int step = 0; step < 200; ++step) {
        for (std::size_t turn = 0; turn < programs.size(); ++turn) {
            // A program is quicker straight after one that uses the same libraries.
            const std::size_t i = step % 2 == 0 ? turn : (programs.size() - turn) % programs.size();
            const Answer answer = press(programs[i], step % 6 < 3 ? keys::right : keys::left, 10);
            times[i].push_back(answer.first_byte);
            most_bytes = std::max(most_bytes, i == 1 ? answer.bytes.size() : 0);
        }
    }
    compare(table, "An arrow to its first byte", medians_of(times));
    table.limit("Moving the aim one column, at worst", static_cast<double>(most_bytes), "bytes",
                500);
}

void measure_drops(Table& table) {
    const test::Folder home;
    const Pty arcade(two_players(home));
    listen(arcade, now_ms(), animation_gap_ms);
    std::vector<double> times;
    std::size_t most_bytes = 0;
    for (const char column : std::string_view("abcdegfabcd")) {
        press(arcade, {&column, 1}, 20);
        const Answer drop = press(arcade, keys::enter, animation_gap_ms);
        times.push_back(drop.first_byte);
        most_bytes = std::max(most_bytes, drop.bytes.size());
    }
    Table::note("A drop, saved and starting to fall, median", median(times), "ms");
    table.limit("  at worst", std::ranges::max(times), "ms", 20);
    table.limit("A whole drop, at worst", static_cast<double>(most_bytes), "bytes", 6'000);
    table.limit("Esc to the pause menu", press(arcade, keys::escape, 20).last_byte, "ms", 100);
}

void measure_burst(Table& table) {
    const test::Folder home;
    test::Console arcade(two_players(home));
    arcade.wait_for("? help");
    arcade.wait_until_idle();
    const std::size_t start = arcade.output().size();
    arcade.press("a\rb\rc\rd\re\rf\rg\ra\rb\rc\r");
    arcade.wait_for("10.C");
    arcade.wait_until_idle();
    table.limit("Ten moves arriving at once, all played",
                static_cast<double>(arcade.output().size() - start), "bytes", 12'000);

    const double dropped = now_ms();
    arcade.pty().hang_up();
    arcade.wait_for_exit();
    table.limit("A dropped connection to the exit", now_ms() - dropped, "ms", 1000);
}

/// The most that Enter costs over several seeds.
double most_for_enter(const std::vector<std::string>& arguments, std::string_view first = {},
                      int first_seed = 1) {
    std::size_t most = 0;
    for (int seed = first_seed; seed < first_seed + 10; ++seed) {
        test::Console arcade([&] {
            Launch launch{.arguments = arguments};
            launch.arguments.push_back(fmt::format("--seed={}", seed));
            return launch;
        }());
        arcade.wait_for("? help");
        arcade.press(first);
        arcade.wait_until_idle();
        const std::size_t start = arcade.output().size();
        arcade.press(keys::enter);
        arcade.wait_until_idle();
        most = std::max(most, arcade.output().size() - start);
    }
    return static_cast<double>(most);
}

void measure_tables(Table& table) {
    // A first roll on High is never celebrated, and one on Sevens is with the seeds 13 and 17.
    table.limit("A roll, at worst", most_for_enter({"dice", "--pool", "100"}, "h"), "bytes",
                12'000);
    table.limit("A roll and its celebration, at worst",
                most_for_enter({"dice", "--pool", "100"}, "s", 11), "bytes", 30'000);
    table.limit("A winning drop and its celebration, at worst",
                most_for_enter({"connect4", "--vs", "human", "--moves", "454545"}), "bytes",
                30'000);
    table.limit("A deal at the house table, at worst",
                most_for_enter({"blackjack", "--table", "house"}), "bytes", 12'000);
    table.limit("A deal at the casino table, at worst",
                most_for_enter({"blackjack", "--pool", "100"}), "bytes", 12'000);
}

void measure_idling(Table& table) {
    std::deque<test::ArcadeOnScreen> visits;
    for (const test::Stop& stop : test::tour()) {
        visits.emplace_back(stop);
    }
    const auto so_far = [&] {
        std::pair<double, double> bytes_and_switches;
        for (test::ArcadeOnScreen& visit : visits) {
            visit.pass_time(2);
            bytes_and_switches.first += static_cast<double>(visit.output().size());
            bytes_and_switches.second +=
                static_cast<double>(test::activity_of(visit.pty().pid()).switches);
        }
        return bytes_and_switches;
    };
    const auto before = so_far();
    sleep(10);
    const auto after = so_far();
    table.limit(fmt::format("Idle for 10 s on each of {} screens", visits.size()),
                after.first - before.first, "bytes", 0);
    table.limit("  wake-ups", after.second - before.second, "", 0);
}

void measure_memory(Table& table) {
    const auto megabytes = [](pid_t pid) {
        return static_cast<double>(test::activity_of(pid).peak_memory_kb) * 1024 / 1e6;
    };
    const test::Folder home;
    const Pty peer(nudoku(home));
    listen(peer, now_ms(), 50);
    Table::note("Peak resident memory, nudoku", megabytes(peer.pid()), "MB");

    const std::array<test::Stop, 6> stops{
        test::stop_named("Home"),
        test::stop_named("ConnectResult"),
        test::stop_named("Dice"),
        test::stop_named("House"),
        test::stop_named("Coach"),
        test::Stop{"Strong", {"connect4", "--vs", "strong"}, {keys::enter}, "1.D"}};
    double most = 0;
    for (const test::Stop& stop : stops) {
        most = std::max(most, megabytes(test::ArcadeOnScreen(stop).pty().pid()));
    }
    table.limit("Peak resident memory without the solver, at worst", most, "MB", 12);
}

void measure_long_history(Table& table) {
    const test::LivedInHome few;
    const test::LivedInHome many;
    start_and_quit({.home = few.path()});
    // This only migrates the file. A start would also keep a rating, which names games by their
    // ids.
    test::Console({.arguments = {"stats"}, .home = many.path()}).wait_for_exit();
    test::lengthen_history(test::database_below(many.path()), 100'000);
    // The rating counts games that it has not seen, once.
    start_and_quit({.home = many.path()});
    const std::vector<double> times = median_starts({{.home = few.path()}, {.home = many.path()}});
    table.limit("100,000 stored games: start-up against 9 games", times[1] / times[0], "times",
                1.1);

    const Pty arcade({.home = many.path()});
    listen(arcade, now_ms(), 50);
    for (int row = 0; const char* const title : {"HISTORY", "STATISTICS"}) {
        press(arcade, "m", 20);
        if (row++ > 0) {
            press(arcade, keys::down, 20);
        }
        const Answer page = press(arcade, keys::enter, 200);
        if (page.bytes.find(title) == std::string::npos) {
            throw std::runtime_error(fmt::format("{} did not open.", title));
        }
        table.limit(fmt::format("  opening {}", title), page.last_byte, "ms", 100);
        press(arcade, keys::escape, 100);
    }
}

constexpr std::array<std::pair<std::string_view, void (*)(Table&)>, 8> sections{{
    {"start", measure_start},
    {"aim", measure_aim},
    {"drop", measure_drops},
    {"burst", measure_burst},
    {"tables", measure_tables},
    {"idle", measure_idling},
    {"memory", measure_memory},
    {"history", measure_long_history},
}};

int run(const std::vector<std::string_view>& chosen) {
    for (const std::string_view name : chosen) {
        if (std::ranges::none_of(sections,
                                 [&](const auto& entry) { return entry.first == name; })) {
            fmt::print(stderr,
                       "Usage: bench_light [start|aim|drop|burst|tables|idle|memory|history]...\n");
            return 2;
        }
    }
    Table table;
    for (const auto& [name, measure] : sections) {
        if (chosen.empty() || std::ranges::count(chosen, name) > 0) {
            measure(table);
        }
    }
    return table.all_held() ? 0 : 1;
}

}  // namespace
}  // namespace arcade::bench

int main(int count, char** words) {
    try {
        return arcade::bench::run({words + 1, words + count});
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "bench_light: %s\n", failure.what());
        return 1;
    }
}
