#include "tests/hosting/load/kills.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <numeric>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tests/hosting/load/process_tree.hpp"
#include "tests/hosting/load/scenario.hpp"

namespace arcade::test {
namespace {

constexpr int most_moves_per_round = 4;

enum class Victim { clients, main_process, every_process };

/// The columns that a line-mode client has been shown, as digits.
std::string moves_shown_in(const std::string& output) {
    constexpr std::string_view on_entering = "Columns played so far: ";
    constexpr std::string_view move = " played ";
    std::string moves;
    for (const std::string_view line : split_lines(output)) {
        if (line.starts_with(on_entering)) {
            for (const std::string_view letter :
                 split(line.substr(on_entering.size(), line.find('.') - on_entering.size()), " ")) {
                moves += static_cast<char>(letter.front() - 'A' + '1');
            }
        } else if (line.ends_with(" high.")) {
            moves += static_cast<char>(line.at(line.find(move) + move.size()) - 'A' + '1');
        }
    }
    return moves;
}

class KillRun {
public:
    explicit KillRun(const KillPlan& plan)
        : plan_(plan), random_(plan.seed), matches_(plan.matches) {}

    KillReport run() {
        for (int round = 0; round < plan_.rounds; ++round) {
            for (int match = 0; match < plan_.matches; ++match) {
                bring_back(match);
            }
            const auto victim = static_cast<Victim>(round % 3);
            victim == Victim::clients ? play_and_kill_clients() : play_and_kill_host(victim);
            for (int match = 0; match < plan_.matches; ++match) {
                compare_with_history(match, round);
            }
            if (!report_.faults.empty()) {
                break;
            }
        }
        for (int match = 0; match < plan_.matches; ++match) {
            report_.moves_shown +=
                static_cast<int>(std::max(shown_to(match, 0).size(), shown_to(match, 1).size()));
        }
        return report_;
    }

private:
    struct Match {
        std::array<bool, 2> connected{};
        int opener = 0;
        /// How many moves have been typed, and how many will be before this round's kill.
        int sent = 0;
        int last = 0;
    };

    Process& player(int match, int seat) { return crowd_[2 * match + seat]; }
    std::string shown_to(int match, int seat) { return moves_shown_in(player(match, seat).out()); }

    void bring_back(int number) {
        Match& match = matches_[number];
        for (const int seat : {0, 1}) {
            if (!std::exchange(match.connected[seat], true)) {
                crowd_.connect(2 * number + seat,
                               as(guest_name(number, seat), MatchScenario().command(number, seat)));
            }
        }
        for (const int seat : {0, 1}) {
            Process& client = player(number, seat);
            client.wait_until([&] { return client.out().find(" is X.") != std::string::npos; },
                              "the match");
        }
        const bool first_opens =
            player(number, 0).out().find(guest_name(number, 0) + " is O") != std::string::npos;
        match.opener = first_opens ? 0 : 1;
        match.last = match.sent + 1 + random_.below(most_moves_per_round);
    }

    /// Plays every match as fast as it will go, until `after_move` says to stop.
    void play(const std::function<bool(int match)>& after_move) {
        const auto move_if_asked = [&](int number) {
            Match& match = matches_[number];
            const int seat = (match.opener + match.sent) % 2;
            if (match.sent == match.last || std::ssize(shown_to(number, seat)) < match.sent ||
                !player(number, seat).out().ends_with("Your move? ")) {
                return false;
            }
            player(number, seat).send(fmt::format("{}\n", match_moves.at(match.sent++)));
            return after_move(number);
        };
        const host::Time deadline = host::Clock::now() + patience;
        std::vector<int> ready(2 * matches_.size());
        std::iota(ready.begin(), ready.end(), 0);
        while (std::ranges::none_of(ready, [&](int guest) { return move_if_asked(guest / 2); })) {
            if (host::Clock::now() > deadline) {
                throw std::runtime_error("The matches have stopped.");
            }
            ready = crowd_.wait(deadline);
        }
    }

    /// Long enough for the kill to fall before, during or after the move's saving.
    void pause_at_random() {
        std::this_thread::sleep_for(std::chrono::microseconds(random_.below(2000)));
    }

    void play_and_kill_clients() {
        int unfinished = plan_.matches;
        play([&](int number) {
            if (Match& match = matches_[number]; match.sent == match.last) {
                pause_at_random();
                const int seat = random_.below(2);
                player(number, seat).signal(SIGKILL);
                match.connected[seat] = false;
                ++report_.clients_killed;
                --unfinished;
            }
            return unfinished == 0;
        });
        for (int match = 0; match < plan_.matches; ++match) {
            let_last_move_settle(match);
        }
    }

    /// It is saved or dropped for good once its player has seen it, or their arcade has ended.
    void let_last_move_settle(int number) {
        const Match& match = matches_[number];
        const int killed = match.connected[0] ? 1 : 0;
        player(number, killed).wait_for_exit();
        const std::string name = guest_name(number, killed);
        host_.process().wait_until(
            [&] {
                const std::string& log = host_.process().out();
                const std::size_t left = log.rfind(name + " left.");
                return left != std::string::npos && left > log.rfind(name + " joined");
            },
            name + " to leave");
        if (const int mover = (match.opener + match.sent - 1) % 2; mover != killed) {
            player(number, mover)
                .wait_until([&] { return std::ssize(shown_to(number, mover)) >= match.sent; },
                            "the last move");
        }
    }

    void play_and_kill_host(Victim victim) {
        std::vector<pid_t> others;
        if (victim == Victim::every_process) {
            // The arcades die with the main process.
            others = connections_of_players();
        }
        int moves = 0;
        for (const Match& match : matches_) {
            moves += match.last - match.sent;
        }
        moves -= random_.below((moves + 1) / 2);
        play([&](int) { return --moves == 0; });
        pause_at_random();
        for (const pid_t connection : others) {
            kill(connection, SIGKILL);
        }
        host_.stop(SIGKILL);
        ++report_.hosts_killed;
        for (int match = 0; match < plan_.matches; ++match) {
            player(match, 0).wait_for_exit();
            player(match, 1).wait_for_exit();
            matches_[match].connected = {};
        }
        host_.start();
    }

    std::vector<pid_t> connections_of_players() {
        std::vector<pid_t> connections;
        host_.process().wait_until(
            [&] {
                connections = descendants_of(host_.process().pid(), "arcade-ssh");
                return connections.size() == 2 * matches_.size();
            },
            "the other connections to end");
        return connections;
    }

    void compare_with_history(int number, int round) {
        Match& match = matches_[number];
        const std::string stored = moves_in(history_of_room(crowd_, number));
        const std::string_view sent = match_moves.substr(0, match.sent);
        for (const int seat : {0, 1}) {
            player(number, seat).read_available();
            const std::string shown = shown_to(number, seat);
            if (!stored.starts_with(shown) || !sent.starts_with(stored)) {
                report_.faults.push_back(
                    fmt::format("In round {}, {} was shown {}; {} was sent, and {} is stored.",
                                round + 1, guest_name(number, seat), shown, sent, stored));
            }
        }
        match.sent = static_cast<int>(stored.size());
    }

    KillPlan plan_;
    Random random_;
    Host host_{Host::Guests::real,
               {"--open", fmt::format("--max-guests={}", 2 * plan_.matches + 9)}};
    Crowd crowd_{host_};
    std::vector<Match> matches_;
    KillReport report_;
};

}  // namespace

KillReport check_kills(const KillPlan& plan) {
    return KillRun(plan).run();
}

}  // namespace arcade::test
