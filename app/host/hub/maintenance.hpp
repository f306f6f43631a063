#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/host/hub/file_hub.hpp"
#include "app/host/hub/tournament_director.hpp"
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
    /// In milliseconds, or -1 for none, as `poll` takes it.
    [[nodiscard]] int timeout() const;
    void run();

    /// A guest's process has ended, perhaps without saying so.
    void guest_left() { guests_left_ = true; }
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
    void wake_lobby();

    MaintenanceHooks hooks_;
    std::shared_ptr<store::DataFile> file_;
    WakePipe pipe_;
    FileHub hub_;
    TournamentDirector director_{hub_};
    /// These six are by the steady clock.
    Millis last_round_ = -second;
    Millis lobby_due_ = 0;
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
    bool written_ = true;
    bool roster_changed_ = true;
    bool damage_suspected_ = false;
    bool lobby_changed_ = false;
    bool presence_failed_ = false;
    bool guests_left_ = false;
    bool clock_runs_ = false;
    bool bans_changed_ = false;
};

}  // namespace arcade::hosted
