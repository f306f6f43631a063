#pragma once

#include <cstdint>
#include <string>

#include "app/host/system/descriptor.hpp"

namespace arcade::online {

/// One process's link to a hosted arcade.
enum class ConnectionId : std::int64_t {};

inline constexpr ConnectionId host_connection{0};

/// Why a process is woken. Only the host tells them apart.
enum class Change : char { file = 'f', lobby = 'l', presence_failed = 'p' };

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
    host::Descriptor pipe_;
};

/// Never waits, whatever the state of that process.
void wake(const std::string& host_folder, ConnectionId id, Change change = Change::file);

/// Every guest who has a pipe, whether or not the file says that they are here.
void wake_every_guest(const std::string& host_folder);

/// Removes the pipe if the process that made it has ended.
[[nodiscard]] bool is_alive(const std::string& host_folder, ConnectionId id);

}  // namespace arcade::online
