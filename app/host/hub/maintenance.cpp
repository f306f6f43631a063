#include "app/host/hub/maintenance.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include <fmt/format.h>

#include "app/host/hub/challenge_rows.hpp"
#include "app/host/hub/chat_rows.hpp"
#include "app/host/hub/head_to_head.hpp"
#include "app/host/hub/presence_rows.hpp"
#include "app/host/hub/rating_rows.hpp"
#include "app/host/hub/referee.hpp"
#include "app/host/hub/room_rows.hpp"
#include "app/store/database.hpp"
#include "app/system/files.hpp"
#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

/// Between tries while nothing can be saved.
constexpr Millis slow_interval = second;

/// After a stop of this long, the guests are told, and have a moment before the clock runs.
constexpr Millis noticeable_stop = 2 * second;
constexpr Millis time_to_react = 3 * second;

/// The write that starts the log afresh waits for the disk. This many pages keep that to a rarity,
/// and the log to some megabytes.
constexpr int pages_between_checkpoints = 2000;

/// For how long the host counts as busy after a second in which it was.
constexpr Millis busy_spell = 3 * second;

/// Works out all that is kept only to be read quickly.
void rebuild(store::Database& database) {
    presence_rows::recount(database);
    head_to_head::rebuild(database);
    rating_rows::rebuild_established(database);
}

std::string rescue_report(const store::Rescue& rescue, const std::string& cause) {
    return fmt::format(
        "arcade.db was damaged ({}), and is set aside as {}. What could be read is kept: {} "
        "whole, and {} in part. Any statistics or settings on a lost page are gone.",
        cause, rescue.set_aside_as, counted(rescue.games_kept, "game"), rescue.games_broken);
}

/// Rescues it if need be, forgets the last run's guests, and holds the clock where it stopped.
std::shared_ptr<store::DataFile> prepared_file(const std::string& host_folder,
                                               const MaintenanceHooks& hooks) {
    auto file = std::make_shared<store::DataFile>(
        host_folder, store::FileOptions{.purpose = store::Purpose::hosting,
                                        .after_rescue = [log = hooks.log](const auto&... findings) {
                                            log(rescue_report(findings...));
                                        }});
    file->examine(store::Check::pages);
    const bool prepared = file->write([&](store::Database& database) {
        database.exec("DELETE FROM presence");
        rebuild(database);
        Transaction change(database, HostClock(hooks.steady).hold(database));
        challenge_rows::remove_stale(change);
    });
    // Guests may use the log, but not start one.
    if (!prepared || !std::filesystem::exists(host_folder + "/arcade.db-wal")) {
        throw std::runtime_error(
            fmt::format("The guests' games cannot be kept: {}.",
                        prepared ? "the disk is full, or another program has arcade.db open"
                                 : file->problem()));
    }
    std::filesystem::remove_all(host_folder + "/wake");
    return file;
}

}  // namespace

Maintenance::Maintenance(const std::string& host_folder, MaintenanceHooks hooks)
    : hooks_(std::move(hooks)),
      file_(prepared_file(host_folder, hooks_)),
      pipe_(host_folder, host_connection),
      hub_(host_folder, file_, "", hooks_.find_player, hooks_.steady),
      known_rescues_(file_->rescues()) {
    hub_.shared_file().set_patience(hooks_.patience);
    // First, so that the games which it pairs wait for their players like the others.
    director_.run();
    play_in(hub_.shared_file().read(room_rows::all), Interruption::restart);
}

int Maintenance::timeout() const {
    const Millis next =
        std::min(next_round().value_or(end_of_time), lobby_.due().value_or(end_of_time));
    return next < end_of_time ? static_cast<int>(std::max<Millis>(next - steady(), 0)) : -1;
}

std::optional<Millis> Maintenance::next_round() const {
    if (reported_fault_ != store::Fault::none) {
        return last_round_ + slow_interval;
    }
    if (damage_suspected_) {
        return last_round_ + slow_interval / 10;
    }
    if (written_ || !leavers_.empty() || !newcomers_.empty() || roster_changed_ || bans_changed_) {
        return std::min(last_round_ + HostClock::heartbeat_interval,
                        heartbeat_due_.value_or(end_of_time));
    }
    return director_due_ ? std::min(*director_due_, heartbeat_due_.value_or(end_of_time))
                         : heartbeat_due_;
}

void Maintenance::run() {
    take_changes();
    if (next_round().value_or(end_of_time) <= steady()) {
        do_round();
    }
    lobby_.run(hub_.shared_file(), steady());
}

void Maintenance::add_player(const std::string& player) {
    newcomers_[player] = false;
    tidy();
    report_saving();
}

void Maintenance::publish_roster() {
    roster_changed_ = true;
    tidy();
    report_saving();
}

void Maintenance::take_changes() {
    const std::string changes = pipe_.drain();
    written_ = written_ || !changes.empty();
    write_rate_.add(std::ssize(changes));
    if (includes(changes, Change::lobby)) {
        lobby_.note_change();
    }
    presence_failed_ = presence_failed_ || includes(changes, Change::presence_failed);
    damage_suspected_ = damage_suspected_ || includes(changes, Change::damage);
    if (includes(changes, Change::disk_full)) {
        guests_fault_ = store::Fault::disk_full;
    } else if (includes(changes, Change::locked)) {
        guests_fault_ = store::Fault::locked;
    }
}

void Maintenance::do_round() {
    const SharedFile& shared = hub_.shared_file();
    last_round_ = steady();
    written_ = false;
    if (damage_suspected_) {
        shared.renew_wait();
        file_->examine(store::Check::indexes);
        damage_suspected_ = file_->fault() == store::Fault::damaged;
        if (damage_suspected_) {
            report_saving();
            return;
        }
    }
    tidy();
    if (std::exchange(bans_changed_, false)) {
        play_in(shared.read(room_rows::of_banned_players), Interruption::ban);
        bans_changed_ = file_->fault() != store::Fault::none;
    }
    // Only after a heartbeat, which gives back any time in which nobody could move.
    director_due_.reset();
    if (clock_runs_) {
        play_in(shared.read(room_rows::out_of_time, hub_.now()), std::nullopt);
        if (const std::optional<Millis> wait = director_.run()) {
            director_due_ = steady() + *wait;
        }
    }
    shorten_log();
    report_saving();
    if (std::exchange(presence_failed_, false)) {
        wake_every_guest(shared.folder(), Change::file);
    }
}

void Maintenance::shorten_log() {
    const auto is_longer_than = [this](int pages) {
        return file_->fault() == store::Fault::none && file_->pages_in_log() > pages;
    };
    // The log starts afresh only if nothing was written while it was copied, so it takes some
    // tries. SQLite before 3.51.3 can lose a write that restarts the log just as a checkpoint
    // begins. Each therefore follows a heartbeat, which leaves something to copy, so that none can
    // restart it.
    for (int tries = 4; tries > 0 && is_longer_than(pages_between_checkpoints); --tries) {
        const bool is_being_read = file_->checkpoint() > pages_between_checkpoints / 10;
        if (is_being_read) {
            return;
        }
        tidy();
    }
    if (is_longer_than(4 * pages_between_checkpoints)) {
        file_->restart_log();
    }
}

void Maintenance::report_saving() {
    using store::Fault;
    const std::string& folder = hub_.shared_file().folder();
    // A guest's complaint that came during the round belongs to the same trouble.
    take_changes();
    Fault fault = std::exchange(guests_fault_, Fault::none);
    std::string cause =
        fault == Fault::locked ? "another program has locked the saved data" : "the disk is full";
    if (file_->fault() != Fault::none) {
        fault = file_->fault();
        cause = file_->problem();
    } else if (access((folder + "/arcade.db").c_str(), R_OK | W_OK) != 0) {
        // The host still has it open, but a guest who comes now cannot open it.
        cause =
            fmt::format("arcade.db cannot be opened ({})", std::generic_category().message(errno));
        fault = Fault::other;
    } else if (reported_fault_ == Fault::disk_full && !has_room(folder)) {
        // A heartbeat may fit where a move does not.
        fault = Fault::disk_full;
    }
    reported_fault_ = fault;
    hooks_.saving(fault, cause);
}

/// Nothing if they are not yet known.
std::optional<Roster> Maintenance::roster_changes() {
    if (!roster_changed_) {
        return newcomers_;
    }
    std::optional<Roster> changes = hooks_.roster();
    if (changes && !changes->empty()) {
        const Roster published = hub_.shared_file().read(account_rows::roster);
        std::erase_if(*changes, [&](const auto& entry) {
            return published.contains(entry.first) && published.at(entry.first) == entry.second;
        });
    }
    return changes;
}

void Maintenance::play_in(const std::vector<RoomListing>& rooms,
                          std::optional<Interruption> interruption) {
    for (const RoomListing& room : rooms) {
        // A time-out is refused if a player has just moved, and otherwise is tried again next
        // round.
        static_cast<void>(play_as_host(hub_, room, interruption));
    }
}

/// A heartbeat may be written where a guest's move was not.
bool Maintenance::has_trouble() const {
    return guests_fault_ != store::Fault::none || reported_fault_ != store::Fault::none;
}

bool Maintenance::was_stopped_long() const {
    return heartbeat_promised_ && steady() > *heartbeat_promised_ + noticeable_stop;
}

/// After a heartbeat that was written.
void Maintenance::note_recovery(std::optional<Millis> next_in) {
    if (has_trouble()) {
        return;
    }
    if (!clock_runs_ && was_stopped_long()) {
        clock_held_until_ = steady() + time_to_react;
        wake_every_guest(hub_.shared_file().folder(), Change::recovered);
    }
    heartbeat_promised_ = next_in ? std::optional(steady() + *next_in) : std::nullopt;
}

/// Returns how soon the next is due, if one is.
std::optional<Millis> Maintenance::write_heartbeat(store::Database& database) {
    HostClock& clock = hub_.shared_file().clock();
    clock_runs_ = !has_trouble() && !was_stopped_long() && steady() >= clock_held_until_;
    if (!clock_runs_) {
        clock.hold(database);
        return HostClock::heartbeat_interval;
    }
    const Millis now = clock.read(database);
    std::optional<Millis> next_in;
    if (const std::optional<Millis> first = room_rows::first_deadline(database)) {
        // A minute matters little out of days, until the last few.
        const bool is_leisurely =
            *first > now + 5 * minute && !room_rows::any_waits_at_most(database, day * 3 / 4, now);
        next_in = is_leisurely ? minute : HostClock::heartbeat_interval;
        // A deadline that has passed, and could not be dealt with, must not make the host spin.
        next_in = *first > now ? std::min(*next_in, *first - now) : next_in;
    }
    clock.write_heartbeat(database, next_in);
    if (write_rate_.was_busy(steady())) {
        HostClock::write_busy_until(database, now + busy_spell);
    }
    return next_in;
}

/// What guests who have gone or are banned have left behind.
void Maintenance::remove_what_is_stale(Transaction& change) {
    for (const std::string& player : leavers_) {
        for (const ConnectionId id : presence_rows::connections_of(change.database, player)) {
            if (!is_alive(hub_.shared_file().folder(), id)) {
                presence_rows::remove(change, id);
            }
        }
        challenge_rows::remove_lapsed(change, player);
    }
    if (roster_changed_) {
        challenge_rows::remove_stale(change);
        chat_rows::remove_of_banned(change);
    }
    // It reads all the chat, which is not worth doing for every guest who leaves.
    if (roster_changed_ || (!leavers_.empty() && steady() >= next_chat_sweep_)) {
        next_chat_sweep_ = steady() + minute;
        chat_rows::remove_of_closed_rooms(change);
    }
}

void Maintenance::tidy() {
    SharedFile& shared = hub_.shared_file();
    const std::optional<Roster> changes = roster_changes();
    if (roster_changed_ || !newcomers_.empty()) {
        last_readdressed_ = {};
    }
    ChallengeId readdressed{};
    Transaction::Audience audience;
    std::optional<Millis> next_in = HostClock::heartbeat_interval;
    shared.renew_wait();
    const bool written = file_->write([&](store::Database& database) {
        if (rebuilt_at_ != file_->rescues() + file_->replacements()) {
            rebuild(database);
        }
        next_in = write_heartbeat(database);
        Transaction change(database, shared.clock().last_known());
        for (const auto& [player, banned] : changes.value_or(Roster{})) {
            account_rows::put(change, player, banned);
        }
        readdressed = challenge_rows::readdress(change, hooks_.find_player, last_readdressed_);
        remove_what_is_stale(change);
        audience = change.audience();
    });
    if (written && (audience.lobby || !audience.connections.empty())) {
        shared.announce(audience);
    }
    heartbeat_due_ = next_in ? std::optional(steady() + *next_in) : std::nullopt;
    clock_runs_ = clock_runs_ && written;
    if (written) {
        note_recovery(next_in);
        rebuilt_at_ = file_->rescues() + file_->replacements();
        last_readdressed_ = readdressed;
        leavers_.clear();
    }
    bans_changed_ = bans_changed_ || (roster_changed_ && written);
    if (written && changes) {
        roster_changed_ = false;
        newcomers_.clear();
    }
    note_new_file();
}

/// After a rescue, or if another file has taken its place.
void Maintenance::note_new_file() {
    if (std::exchange(known_rescues_, file_->rescues()) != file_->rescues()) {
        roster_changed_ = true;
        wake_every_guest(hub_.shared_file().folder(), Change::damage);
    }
    if (std::exchange(known_replacements_, file_->replacements()) != file_->replacements()) {
        roster_changed_ = true;
        hooks_.log(
            "arcade.db or its log was removed, emptied or replaced. Play goes on with what is "
            "there now.");
        hooks_.file_replaced();
    }
}

}  // namespace arcade::hosted
