// Pairs every round of tournaments of 256 in a host's file, while another guest goes on writing.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>

#include <fmt/format.h>
#include <sys/resource.h>

#include "app/host/hub/file_desk.hpp"
#include "app/host/hub/maintenance.hpp"
#include "engine/connect/hosted/match_room.hpp"
#include "engine/connect/hosted/match_terms.hpp"
#include "engine/hosted/tournament/pairing.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "tests/bench/table.hpp"
#include "tests/e2e/harness/folder.hpp"

namespace arcade::hosted {
namespace {

using tournament::Act;
using Kind = connect::MatchMove::Kind;

double milliseconds_of(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void require(const auto& done) {
    if (!done) {
        throw std::runtime_error(done.error().message);
    }
}

class Arena {
public:
    [[nodiscard]] std::unique_ptr<FileHub> hub_of(const std::string& player) const {
        return std::make_unique<FileHub>(folder_.path(), open_file(), player,
                                         MaintenanceHooks().find_player, system_steady_clock);
    }

    /// One whole round of the host's work, once it is due. Returns how long it took.
    double run_host() {
        std::this_thread::sleep_for(std::chrono::milliseconds(HostClock::heartbeat_interval));
        return milliseconds_of([this] { host_.run(); });
    }

private:
    [[nodiscard]] std::shared_ptr<store::DataFile> open_file() const {
        return std::make_shared<store::DataFile>(
            folder_.path(), store::FileOptions{.purpose = store::Purpose::guest});
    }

    test::Folder folder_;
    Maintenance host_{folder_.path()};
};

/// The longest that a write of another guest's took meanwhile, of one each millisecond.
double longest_write_during(const Arena& arena, const auto& work) {
    const std::unique_ptr<FileHub> bystander = arena.hub_of("bystander");
    bystander->set_score("puzzles", 0);
    double longest = 0;
    std::jthread writer([&](const std::stop_token& stop) {
        for (int score = 1; !stop.stop_requested(); ++score) {
            longest =
                std::max(longest, milliseconds_of([&] { bystander->set_score("puzzles", score); }));
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
    work();
    writer = {};
    return longest;
}

void play_at_random(const std::map<std::string, std::unique_ptr<FileHub>>& hubs,
                    const tournament::Tournament& now, Random& random) {
    for (const tournament::Game& game : now.games_in_play()) {
        for (const auto& [side, kind] :
             {std::pair(0, Kind::drop), {1, Kind::drop}, {random.below(2), Kind::resign}}) {
            auto room =
                connect::MatchRoom::enter(*hubs.at(now.name(game.players[side])), game.match);
            require(room);
            require(room->play(kind));
        }
    }
}

void measure(tournament::Format format, bench::Table& table) {
    constexpr int most_steps = 9;
    Arena arena;
    std::map<std::string, std::unique_ptr<FileHub>> hubs;
    const std::unique_ptr<FileHub> organiser = arena.hub_of("organiser");
    FileDesk desk(*organiser);
    require(desk.create({.title = "large", .format = format, .terms = connect::usual_terms()}));
    for (int player = 0; player < tournament::limits::players; ++player) {
        const std::string name = fmt::format("p{}", player);
        require(FileDesk(*(hubs[name] = arena.hub_of(name))).submit("large", {Act::join}));
    }
    require(desk.submit("large", {Act::start}));
    Random random(Seed{1});
    double pairing = 0;
    double host = 0;
    double write = 0;
    for (int step = 0; step < most_steps; ++step) {
        // Paused, the host enters the results and leaves the pairing to be timed alone.
        require(desk.submit("large", {Act::pause}));
        arena.run_host();
        require(desk.submit("large", {Act::resume}));
        const tournament::Snapshot before = *desk.find("large");
        pairing = std::max(pairing, milliseconds_of([&] { return next_events(*before); }));
        write = std::max(
            write, longest_write_during(arena, [&] { host = std::max(host, arena.run_host()); }));
        const tournament::Snapshot after = *desk.find("large");
        if (after->games_in_play().empty()) {
            throw std::runtime_error("Nothing was paired.");
        }
        play_at_random(hubs, *after, random);
    }
    const std::string_view name = name_of(format);
    table.limit(fmt::format("{}: slowest pairing", name), pairing, "ms", 100);
    table.limit(fmt::format("{}: the host's round, with opening the matches", name), host, "ms",
                100);
    table.limit(fmt::format("{}: another guest's slowest write", name), write, "ms", 100);
}

}  // namespace
}  // namespace arcade::hosted

int main() {
    using arcade::tournament::Format;
    try {
        // Each player has a file and a pipe open.
        rlimit files{};
        getrlimit(RLIMIT_NOFILE, &files);
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
        arcade::bench::Table table;
        for (const Format format : {Format::swiss, Format::round_robin, Format::knockout}) {
            arcade::hosted::measure(format, table);
        }
        return table.all_held() ? 0 : 1;
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
