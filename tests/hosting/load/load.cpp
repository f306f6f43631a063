#include "tests/hosting/load/load.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "tests/e2e/harness/console.hpp"

namespace arcade::test {
namespace {

using host::Clock;
using host::Time;
using namespace std::chrono_literals;

/// A key that stakes money counts only after a pause.
constexpr std::chrono::milliseconds reading_time{700};

/// The host passes on 2,000 bytes a second.
constexpr auto flood_interval = 30ms;
constexpr int arrows_per_flood = 20;

/// Of so many rooms, one has OpenSSH's clients, and the others light ones.
constexpr int rooms_per_openssh_room = 20;

class LoadRun {
public:
    LoadRun(const Scenario& scenario, const LoadPlan& plan)
        : scenario_(scenario),
          plan_(plan),
          // Reading a room's history takes one more connection than a full host has.
          host_(Host::Guests::real, {"--open", "--max-guests=3000"}),
          crowd_(host_),
          rooms_(plan.rooms) {}

    LoadReport run() {
        for (int room = 0; room < plan_.rooms + plan_.flooders; ++room) {
            fill(room);
        }
        const pid_t main = host_.process().pid();
        const std::vector<pid_t> arcades = descendants_of(main, "arcade-guest");
        std::vector<pid_t> all = descendants_of(main);
        all.push_back(main);
        std::vector<pid_t> server = all;
        std::erase_if(server, [&](pid_t pid) { return std::ranges::count(arcades, pid) > 0; });
        report_.guests = static_cast<int>(arcades.size());

        report_.all_in_play = used_by(all, [this] { play(); });
        // The last drop has to land, and the host to finish its maintenance.
        pass_time(plan_.rest > 0ms ? 3s : 0s);
        report_.server_at_rest = used_by(server, [&] {
            report_.arcades_at_rest = used_by(arcades, [this] { pass_time(plan_.rest); });
        });
        for (int room = 0; room < plan_.rooms; ++room) {
            const bool recorded = scenario_.is_recorded(plan_.moves, history_of_room(crowd_, room));
            report_.misrecorded += recorded ? 0 : 1;
        }
        std::ranges::sort(report_.delays);
        return report_;
    }

private:
    struct Room {
        int played = 0;
        Time due;
        Time next_look = due;
        /// The move has been asked for, and its player is reading the screen.
        bool reading = false;
        /// The move that is on its way.
        std::optional<Turn> turn;
        Time sent;
    };

    static Resources used_by(const std::vector<pid_t>& processes,
                             const std::function<void()>& work) {
        const Resources before = resources_of(processes);
        work();
        Resources after = resources_of(processes);
        after.processor_time -= before.processor_time;
        return after;
    }

    [[nodiscard]] int seats() const { return scenario_.seats(); }
    [[nodiscard]] int guest_at(int room, int seat) const { return room * seats() + seat; }

    void fill(int room) {
        for (int seat = 0; seat < seats(); ++seat) {
            screens_.emplace_back(80, 24);
            const Ssh ssh = on_screen(guest_name(room, seat), scenario_.command(room, seat));
            if (room % rooms_per_openssh_room == 0) {
                crowd_.connect(guest_at(room, seat), ssh);
            } else {
                crowd_.connect_light(guest_at(room, seat), ssh);
                read_screen(guest_at(room, seat));
            }
        }
        const Time deadline = Clock::now() + patience;
        for (int guest = guest_at(room, 0); guest < std::ssize(screens_); ++guest) {
            while (!scenario_.is_seated(screens_[guest])) {
                give_up_after(deadline, guest);
                take_output(deadline);
            }
        }
    }

    void play() {
        Random random(Seed{1});
        const Time start = Clock::now();
        for (Room& room : rooms_) {
            room.due = start + Clock::duration(std::max(plan_.interval, plan_.spread)) / 1'000'000 *
                                   random.below(1'000'000);
            room.next_look = room.due;
        }
        Time next_flood = plan_.flooders > 0 ? start : host::never;
        while (std::ssize(report_.delays) < plan_.rooms * plan_.moves) {
            if (Clock::now() >= next_flood) {
                flood();
                next_flood += flood_interval;
            }
            if (const Time now = Clock::now(); now >= next_look_) {
                next_look_ = host::never;
                for (int room = 0; room < plan_.rooms; ++room) {
                    next_look_ = std::min(next_look_, move_if_due(room, now));
                }
            }
            take_output(std::min(next_flood, next_look_));
        }
    }

    /// Returns when the room next needs attention.
    Time move_if_due(int number, Time now) {
        Room& room = rooms_[number];
        if (room.turn) {
            give_up_after(room.sent + patience, guest_at(number, room.turn->observer));
            return room.sent + patience;
        }
        if (room.played == plan_.moves) {
            return host::never;
        }
        if (now < room.next_look) {
            return room.next_look;
        }
        std::optional<Turn> turn = scenario_.turn(room.played, displays_in(number));
        if (!turn) {
            give_up_after(room.due + patience, guest_at(number, 0));
        }
        if (const bool has_read = std::exchange(room.reading, turn.has_value());
            !turn || !has_read) {
            room.next_look = Clock::now() + (turn ? std::min(reading_time, plan_.interval) : 100ms);
            return room.next_look;
        }
        room.turn = std::move(turn);
        room.sent = Clock::now();
        crowd_.send(guest_at(number, room.turn->mover), room.turn->keys);
        return room.sent + patience;
    }

    [[nodiscard]] std::vector<const Display*> displays_in(int room) const {
        std::vector<const Display*> displays(seats());
        for (int seat = 0; seat < seats(); ++seat) {
            displays[seat] = &screens_[guest_at(room, seat)];
        }
        return displays;
    }

    void flood() {
        std::string arrows;
        for (int i = 0; i < arrows_per_flood; ++i) {
            arrows += floods_ % 2 == 0 ? keys::left : keys::right;
        }
        ++floods_;
        for (int room = plan_.rooms; room < plan_.rooms + plan_.flooders; ++room) {
            crowd_.send(guest_at(room, 0), arrows);
        }
    }

    void pass_time(Clock::duration time) {
        for (const Time end = Clock::now() + time; Clock::now() < end;) {
            take_output(end);
        }
    }

    /// Each client is a terminal too, which answers the arcade's status requests.
    void read_screen(int guest) {
        for (;;) {
            screens_[guest].feed(crowd_.take_output(guest));
            const std::string answers = screens_[guest].take_answers();
            if (answers.empty()) {
                return;
            }
            // While libssh sends it also receives, which the descriptor does not show afterwards.
            crowd_.send(guest, answers);
        }
    }

    void take_output(Time deadline) {
        for (const int guest : crowd_.wait(deadline)) {
            read_screen(guest);
            if (guest < guest_at(plan_.rooms, 0)) {
                note_arrival(rooms_[guest / seats()], guest, Clock::now());
            }
        }
    }

    void note_arrival(Room& room, int guest, Time arrived) {
        if (room.turn && room.turn->observer == guest % seats() &&
            room.turn->has_arrived(screens_[guest])) {
            report_.delays.push_back(arrived - room.sent);
            room = {.played = room.played + 1, .due = room.due + plan_.interval};
            next_look_ = std::min(next_look_, room.due);
        }
    }

    void give_up_after(Time deadline, int guest) {
        if (Clock::now() >= deadline) {
            std::string shown;
            for (const Display* screen : displays_in(guest / seats())) {
                shown += screen->text();
            }
            throw std::runtime_error(
                fmt::format("Guest {} is stuck, in a room that shows:\n{}", guest, shown));
        }
    }

    const Scenario& scenario_;
    LoadPlan plan_;
    Host host_;
    Crowd crowd_;
    /// By guest.
    std::deque<Display> screens_;
    std::vector<Room> rooms_;
    /// No room needs attention before this.
    Time next_look_;
    int floods_ = 0;
    LoadReport report_;
};

}  // namespace

LoadReport measure_load(const Scenario& scenario, const LoadPlan& plan) {
    return LoadRun(scenario, plan).run();
}

}  // namespace arcade::test
