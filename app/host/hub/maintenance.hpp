#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <thread>

#include "app/host/hub/file_hub.hpp"
#include "app/host/hub/lobby_waker.hpp"
#include "app/host/hub/tournament_director.hpp"
#include "app/host/hub/write_rate.hpp"
#include "engine/hosted/room.hpp"

namespace arcade::hosted {

/// What the maintenance asks of the rest of the host, and tells it.
struct MaintenanceHooks {
    /// Nothing while it cannot be read.
    std::function<std::optional<Roster>()> roster = [] { return Roster{}; };
    FindPlayer find_player = [](std::string_view typed) { return std::string(typed); };
    /// Takes a line for the owner. It is the only one that the constructor uses.
    std::function<void(std::string_view)> log = [](std::string_view) {};
    /// Hears after each round what stops saving, if anything, and the cause in words.
    std::function<void(store::Fault, const std::string&)> saving = [](auto, const auto&) {};
    /// Another file has taken arcade.db's place, which no guest who is already in may open.
    std::function<void()> file_replaced = [] {};
    SteadyClock steady = system_steady_clock;
    /// For a lock. Logins wait while the host does, and guests hold it only for moments.
    store::DataFile::Wait patience{1000};
    /// With all their frames, so many moves would take a quarter of the processors' time.
    int busy_writes_a_second =
        50 * static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
};

/// What only the host does to the shared file: it prepares and repairs it, keeps the clock and
/// calls time, directs tournaments, notices guests who have gone or are banned, wakes the lobby,
/// and copies the log back. While nothing happens it does nothing.
class Maintenance {
public:
    /// Make it before any guest starts. Throws if the file cannot be written.
    explicit Maintenance(const std::string& host_folder, MaintenanceHooks hooks = {});

    /// Call `run` when this is readable, or when `timeout` is up.
    [[nodiscard]] int descriptor() const { return pipe_.descriptor(); }
    /// Whether that can wait for `timeout`, since a round is near that will deal with it.
    [[nodiscard]] bool can_wait() const { return written_; }
    /// In milliseconds, or -1 for none, as `poll` takes it.
    [[nodiscard]] int timeout() const;
    void run();

    /// One of that guest's processes has ended, perhaps without saying so.
    void guest_left(const std::string& player) { leavers_.insert(player); }
    /// Adds a newcomer to the roster now, or else as soon as that can be done.
    void add_player(const std::string& player);
    /// Writes the roster now, or else as soon as that can be done.
    void publish_roster();
    /// Notes the time, and who has gone. It is also the last thing that a host does.
    void tidy();

private:
    [[nodiscard]] std::optional<Millis> next_round() const;
    void take_changes();
    void do_round();
    [[nodiscard]] Millis steady() const { return hooks_.steady(); }
    [[nodiscard]] std::optional<Millis> write_heartbeat(store::Database& database);
    void note_recovery(std::optional<Millis> next_in);
    [[nodiscard]] bool has_trouble() const;
    [[nodiscard]] bool was_stopped_long() const;
    void play_in(const std::vector<RoomListing>& rooms, std::optional<Interruption> interruption);
    [[nodiscard]] std::optional<Roster> roster_changes();
    void shorten_log();
    void report_saving();
    void remove_what_is_stale(Transaction& change);
    void note_new_file();

    MaintenanceHooks hooks_;
    std::shared_ptr<store::DataFile> file_;
    WakePipe pipe_;
    FileHub hub_;
    TournamentDirector director_{hub_};
    LobbyWaker lobby_;
    WriteRate write_rate_{hooks_.busy_writes_a_second};
    std::set<std::string> leavers_;
    Roster newcomers_;
    /// Those up to it need no readdressing, until there is a new name.
    ChallengeId last_readdressed_{};
    /// These six are by the steady clock.
    Millis last_round_ = -second;
    Millis next_chat_sweep_ = 0;
    std::optional<Millis> heartbeat_due_;
    std::optional<Millis> director_due_;
    /// When the last heartbeat with no trouble said that the next would come.
    std::optional<Millis> heartbeat_promised_;
    Millis clock_held_until_ = 0;
    /// What a guest has met since the last round, and what the owner was last told of.
    store::Fault guests_fault_ = store::Fault::none;
    store::Fault reported_fault_ = store::Fault::none;
    int known_rescues_ = 0;
    int known_replacements_ = 0;
    /// How many of those two there had been when what follows from the file was last worked out.
    int rebuilt_at_ = known_rescues_;
    bool written_ = true;
    bool roster_changed_ = true;
    bool damage_suspected_ = false;
    bool presence_failed_ = false;
    bool clock_runs_ = false;
    bool bans_changed_ = false;
};

}  // namespace arcade::hosted
