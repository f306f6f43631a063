#include "app/host/hub/wake_pipe.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

std::string pipe_path(const std::string& host_folder, ConnectionId id) {
    // The host's own is outside the folder in which guests may remove pipes.
    return id == host_connection ? host_folder + "/wake-host"
                                 : fmt::format("{}/wake/{}", host_folder, fmt::underlying(id));
}

/// Whoever has both ends open sees neither an end of file nor SIGPIPE.
constexpr int both_ends = O_RDWR | O_NONBLOCK | O_CLOEXEC;

}  // namespace

WakePipe::WakePipe(const std::string& host_folder, ConnectionId id)
    : path_(pipe_path(host_folder, id)) {
    mkdir((host_folder + "/wake").c_str(), S_IRWXU);
    // A copy of the folder may have brought the host's back as a plain file.
    unlink(path_.c_str());
    mkfifo(path_.c_str(), S_IRUSR | S_IWUSR);
    pipe_ = Descriptor(checked(open(path_.c_str(), both_ends), "The host cannot make a pipe"));
}

WakePipe::~WakePipe() {
    unlink(path_.c_str());
}

// NOLINTNEXTLINE(readability-make-member-function-const): it empties the pipe
std::string WakePipe::drain() {
    std::string changes;
    std::array<char, 256> bytes{};
    for (ssize_t count = std::ssize(bytes); count == std::ssize(bytes);) {
        count = read(pipe_.get(), bytes.data(), bytes.size());
        changes.append(bytes.data(), std::max<ssize_t>(count, 0));
    }
    return changes;
}

void wake(const std::string& host_folder, ConnectionId id, Change change) {
    const Descriptor pipe(open(pipe_path(host_folder, id).c_str(), both_ends));
    // A pipe that is full will wake its owner anyway.
    [[maybe_unused]] const ssize_t written = write(pipe.get(), &change, 1);
}

void wake_every_guest(const std::string& host_folder, Change change) {
    std::error_code unreadable;
    for (const auto& pipe :
         std::filesystem::directory_iterator(host_folder + "/wake", unreadable)) {
        const ConnectionId id{
            parse_integer<std::int64_t>(pipe.path().filename().string()).value_or(0)};
        if (id != host_connection) {
            wake(host_folder, id, change);
        }
    }
}

bool is_alive(const std::string& host_folder, ConnectionId id) {
    const std::string path = pipe_path(host_folder, id);
    const Descriptor pipe(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
    if (pipe || (errno != ENXIO && errno != ENOENT)) {
        return true;
    }
    unlink(path.c_str());
    return false;
}

}  // namespace arcade::hosted
