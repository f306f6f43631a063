#include "app/online/upkeep.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "app/online/challenge_table.hpp"
#include "app/online/chat_table.hpp"
#include "app/online/presence_table.hpp"
#include "app/online/referee.hpp"
#include "app/online/room_table.hpp"
#include "app/store/database.hpp"

namespace arcade::online {
namespace {

/// Between rounds of upkeep, and so between redraws of the lobby.
constexpr Millis round_interval = second;

/// The write after a checkpoint waits for the disk, and may well be a move. This many keep that to
/// a rarity, and the log to some megabytes.
constexpr std::size_t writes_between_checkpoints = 600;

/// Forgets the last run's guests, and starts the clock where it stopped.
std::shared_ptr<store::DataFile> prepared_file(const std::string& host_folder) {
    auto file = std::make_shared<store::DataFile>(
        host_folder, store::FileOptions{.purpose = store::Purpose::hosting});
    const bool prepared = file->write([](store::Database& database) {
        database.exec("DELETE FROM presence");
        Transaction change(database, HostClock::restart(database).now());
        challenge_table::remove_stale(change);
    });
    if (!prepared) {
        throw std::runtime_error("The guests' games cannot be kept: " + file->problem() + ".");
    }
    std::filesystem::remove_all(host_folder + "/wake");
    return file;
}

}  // namespace

Upkeep::Upkeep(const std::string& host_folder)
    : file_(prepared_file(host_folder)),
      pipe_(host_folder, host_connection),
      hub_(host_folder, file_, "") {}

Upkeep::~Upkeep() {
    tidy();
}

int Upkeep::timeout() const {
    const std::optional<Millis> next = next_round();
    return next ? static_cast<int>(std::max<Millis>(*next - hub_.now(), 0)) : -1;
}

std::optional<Millis> Upkeep::next_round() const {
    const bool busy = written_ || lobby_changed_ || guests_left_;
    if (!deadline_) {
        return busy ? std::optional(last_round_ + round_interval) : std::nullopt;
    }
    // A crash gives back the time since the last heartbeat, which matters little out of days.
    const bool far_off = *deadline_ - last_round_ > 4 * 60 * minute;
    const Millis next = last_round_ + (far_off && !busy ? minute : round_interval);
    // A deadline that the last round could not deal with must not make the host spin.
    return *deadline_ > last_round_ ? std::min(next, *deadline_) : next;
}

void Upkeep::run() {
    const std::string changes = pipe_.drain();
    written_ = written_ || !changes.empty();
    writes_in_log_ += changes.size();
    const auto has = [&](Change change) {
        return changes.find(static_cast<char>(change)) != std::string::npos;
    };
    lobby_changed_ = lobby_changed_ || has(Change::lobby);
    presence_failed_ = presence_failed_ || has(Change::presence_failed);
    if (timeout() != 0) {
        return;
    }
    last_round_ = hub_.now();
    written_ = false;
    call_time();
    tidy();
    // SQLite before 3.51.3 can lose a write that restarts the log just as a checkpoint begins. The
    // heartbeat that `tidy` wrote has left something to copy, so that the log cannot restart now.
    if (++writes_in_log_ >= writes_between_checkpoints && file_->problem().empty()) {
        writes_in_log_ = 0;
        file_->checkpoint();
    }
    deadline_ = hub_.shared_file().read(room_table::next_deadline);
    wake_lobby();
    if (std::exchange(presence_failed_, false)) {
        wake_every_guest(hub_.shared_file().folder());
    }
}

void Upkeep::call_time() {
    for (const RoomListing& room : hub_.shared_file().read(room_table::out_of_time, hub_.now())) {
        // It is refused if a player has just moved, and otherwise is tried again next round.
        static_cast<void>(play_timeout(hub_, room));
    }
}

void Upkeep::tidy() {
    SharedFile& shared = hub_.shared_file();
    std::vector<ConnectionId> gone;
    if (guests_left_) {
        gone = shared.read(presence_table::connections);
        std::erase_if(gone, [&](ConnectionId id) { return is_alive(shared.folder(), id); });
    }
    Transaction::Audience audience;
    const bool written = file_->write([&](store::Database& database) {
        Transaction change(database, hub_.now());
        shared.clock().write_heartbeat(database);
        for (const ConnectionId id : gone) {
            presence_table::remove(change, id);
        }
        if (guests_left_) {
            challenge_table::remove_stale(change);
            chat_table::remove_stale(change);
        }
        audience = change.audience();
    });
    if (written && std::exchange(guests_left_, false)) {
        shared.announce(audience);
    }
}

void Upkeep::wake_lobby() {
    if (!lobby_changed_ || last_round_ < lobby_due_) {
        return;
    }
    lobby_changed_ = false;
    lobby_due_ = last_round_ + round_interval;
    const SharedFile& shared = hub_.shared_file();
    for (const ConnectionId id : shared.read(presence_table::lobby_viewers)) {
        wake(shared.folder(), id);
    }
}

}  // namespace arcade::online
