#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/system/descriptor.hpp"

namespace arcade::hosted {

/// One process's link to a hosted arcade.
enum class ConnectionId : std::int64_t {};

inline constexpr ConnectionId host_connection{0};

/// Why a process is woken.
enum class Change : char {
    file = 'f',
    /// To a guest, only a move in their room, which is as `Hub::version_apart_from_moves` says.
    move = 'm',
    lobby = 'l',
    presence_failed = 'p',
    disk_full = 'n',
    locked = 'b',
    /// To a guest, that moves can be saved again, and the clock is about to run.
    recovered = 'r',
    /// To the host, that a guest has met some. To a guest, that the file has been rescued.
    damage = 'd',
};

[[nodiscard]] inline bool includes(std::string_view changes, Change change) {
    return changes.find(static_cast<char>(change)) != std::string_view::npos;
}

/// A named pipe in the host's folder, by which other processes wake this one's event loop.
class WakePipe {
public:
    /// Throws if it cannot be made.
    WakePipe(const std::string& host_folder, ConnectionId id);
    WakePipe(const WakePipe&) = delete;
    WakePipe& operator=(const WakePipe&) = delete;
    ~WakePipe();

    [[nodiscard]] int descriptor() const { return pipe_.get(); }

    /// Empties it, and returns the Changes that it held.
    std::string drain();

private:
    std::string path_;
    Descriptor pipe_;
};

/// Never waits, whatever the state of that process.
void wake(const std::string& host_folder, ConnectionId id, Change change = Change::file);

/// Every guest who has a pipe, whether or not the file says that they are here.
void wake_every_guest(const std::string& host_folder, Change change);

/// Removes the pipe if the process that made it has ended.
[[nodiscard]] bool is_alive(const std::string& host_folder, ConnectionId id);

}  // namespace arcade::hosted
