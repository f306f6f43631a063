#include "tests/bench/hosting/busy_file.hpp"

#include <csignal>
#include <filesystem>
#include <future>
#include <thread>

#include "tests/hosting/harness/host.hpp"
#include "tests/support/damage.hpp"

namespace arcade::bench {
namespace {

using Stopwatch = std::chrono::steady_clock;

double milliseconds_for(const std::function<void()>& work) {
    const Stopwatch::time_point start = Stopwatch::now();
    work();
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

void add_old_games(const std::string& file) {
    SQLite::Database(file, SQLite::OPEN_READWRITE).exec(R"(
        CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM c LIMIT 125000) SELECT i FROM c;
        INSERT INTO games SELECT i + 100, i, 'dice', '{"pool":"100000"}', random() FROM n;
        INSERT INTO seats SELECT i + 100, 0, 'old' || (i % 100), i + 1, '{}', 1, 1, 0, 0, 0, 0, '{}', '{}', 1, 'dice' FROM n;
        INSERT INTO moves SELECT game.i + 100, ply.i, 'H1000' FROM n AS game CROSS JOIN (SELECT i FROM n LIMIT 42) AS ply)");
}

/// The longest that any roll took, from its keys to the next prompt.
double roll_while(test::Process& guest, const std::function<bool()>& condition) {
    double worst = 0;
    for (Stopwatch::time_point next = Stopwatch::now(); condition();) {
        std::this_thread::sleep_until(next += std::chrono::milliseconds(20));
        worst = std::max(worst, milliseconds_for([&] {
                             guest.send("1\nh\n");
                             guest.wait_for("You rolled");
                             guest.wait_for("Bet? ");
                         }));
    }
    return worst;
}

double time_action(const test::Host& host, const test::Words& words) {
    return milliseconds_for([&] {
        if (const test::Finished run = host.administer(words); run.status != 0) {
            throw std::runtime_error(run.err);
        }
    });
}

}  // namespace

void report_busy_file(Table& table) {
    test::Host host(test::Host::Guests::real, {"--open"});
    const test::Folder scratch;
    const std::string file = host.data_folder() + "/host/arcade.db";
    host.stop(SIGTERM);
    add_old_games(file);
    Table::note("arcade.db", static_cast<double>(std::filesystem::file_size(file)) / 1e6, "MB");
    Table::note("Starting the host", milliseconds_for([&] { host.start(); }), "ms");

    test::Process guest(host.client(test::as("ada")));
    guest.send("dice\n100000\n");
    guest.wait_for("Bet? ");
    int rolls = 0;
    Table::note("The slowest of 250 moves", roll_while(guest, [&] { return ++rolls <= 250; }),
                "ms");

    auto backup = std::async(std::launch::async, time_action, std::cref(host),
                             test::Words{"backup", scratch / "copy"});
    table.limit(
        "The slowest move during a backup",
        roll_while(
            guest,
            [&] { return backup.wait_for(std::chrono::seconds(0)) != std::future_status::ready; }),
        "ms", 50);
    table.limit("  the backup", backup.get(), "ms", 2000);

    {
        SQLite::Database reader(file);
        reader.exec("BEGIN; SELECT count(*) FROM format");
        table.limit(
            "The slowest move while a reader lets the log reach 48 MB",
            roll_while(guest,
                       [&] { return std::filesystem::file_size(file + "-wal") < 48'000'000; }),
            "ms", 50);
    }
    table.limit("  and of the 250 after it has gone",
                roll_while(guest, [&] { return ++rolls <= 500; }), "ms", 50);

    host.stop(SIGTERM);
    Table::note("A restore", time_action(host, {"restore", scratch / "copy"}), "ms");
    test::write_file(
        file, test::with_page_zeroed(test::read_file(file), test::root_pages(file).at("moves")));
    Table::note("Starting with the root of `moves` lost", milliseconds_for([&] { host.start(); }),
                "ms");
    host.process().wait_for("in part.");
    fmt::print("{}\n", test::after_label(host.process().out(), "What could be read is kept: "));
}

}  // namespace arcade::bench
