#include "app/host/system/host_folder.hpp"

#include <array>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "app/host/system/guest_link.hpp"
#include "app/store/locations.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

// A named pipe, since the path of a socket may have only 107 bytes.
std::string pipe_in(const std::string& folder) {
    return folder + "/notify";
}

/// It opens only while a host holds the other end.
Descriptor open_pipe_to_host(const std::string& folder) {
    return Descriptor(open(pipe_in(folder).c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
}

}  // namespace

void prepare_host_folder(const std::string& folder) {
    umask(S_IRWXG | S_IRWXO);
    const std::string failure = fmt::format("The folder {} cannot be used", folder);
    if (const Status made = store::make_directory(folder); !made) {
        throw std::runtime_error(fmt::format("{}: {}", failure, made.error().message));
    }
    checked(chmod((folder + "/").c_str(), S_IRWXU), failure);
}

Descriptor try_to_lock(const std::string& folder) {
    const std::string failure = fmt::format("The folder {} cannot be locked", folder);
    Descriptor lock(
        checked(open((folder + "/lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR),
                failure));
    const int locked = flock(lock.get(), LOCK_EX | LOCK_NB);
    if (locked < 0 && errno == EWOULDBLOCK) {
        return {};
    }
    checked(locked, failure);
    return lock;
}

HostLock::HostLock(const std::string& folder) : lock_(try_to_lock(folder)) {
    if (!lock_) {
        throw std::runtime_error(fmt::format(
            "Another host is already running on {}. Stop it, or give this one its own --data-dir.",
            folder));
    }
    const std::string failure = fmt::format("The folder {} cannot be used", folder);
    const Descriptor queue(checked(
        open(search_queue_file(folder).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR),
        failure));

    // A backup may have restored it as a plain file.
    const std::string path = pipe_in(folder);
    unlink(path.c_str());
    checked(mkfifo(path.c_str(), S_IRUSR | S_IWUSR), failure);
    // Being a writer too keeps it from reading as ended between notifications.
    notifications_ =
        Descriptor(checked(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC), failure));
}

std::vector<std::string> HostLock::take_notifications() const {
    std::string lines;
    std::array<char, 256> bytes{};
    for (ssize_t count = 0; (count = read(notifications_.get(), bytes.data(), bytes.size())) > 0;) {
        lines.append(bytes.data(), count);
    }
    const std::vector<std::string_view> names = split(lines, "\n");
    return {names.begin(), names.end()};
}

bool host_is_running(const std::string& folder) {
    return static_cast<bool>(open_pipe_to_host(folder));
}

void notify_host(const std::string& folder, std::string_view player) {
    if (const Descriptor host = open_pipe_to_host(folder)) {
        const std::string line = std::string(player) + '\n';
        checked(write(host.get(), line.data(), line.size()), "The running host cannot be told");
    }
}

}  // namespace arcade::host
