#include "app/host/server/connections.hpp"

#include <array>
#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "app/host/door/wording.hpp"

namespace arcade::host {
namespace {

/// Longer than a connection takes to give up on a stuck arcade and a client who is not reading.
constexpr std::chrono::seconds time_to_stop{10};

/// Closes every descriptor but the standard three and these, which get new numbers.
std::array<Descriptor, 2> keep_only(int first, int second) {
    constexpr int kept = STDERR_FILENO + 1;
    const std::string failure = "No descriptor is free";
    const int first_copy = checked(fcntl(first, F_DUPFD, kept + 2), failure);
    const int second_copy = checked(fcntl(second, F_DUPFD, kept + 2), failure);
    checked(dup3(first_copy, kept, O_CLOEXEC), failure);
    checked(dup3(second_copy, kept + 1, O_CLOEXEC), failure);
    closefrom(kept + 2);
    return {Descriptor(kept), Descriptor(kept + 1)};
}

/// The child of a fork must not use or close its parent's SQLite connections, so this never
/// returns to the code that owns them.
[[noreturn]] void become_connection(const ConnectionSettings& settings,
                                    const Listener::Client& client, const Descriptor& door) {
    try {
        auto [own_socket, own_door] = keep_only(client.socket.get(), door.get());
        serve_connection(settings, std::move(own_socket), client.endpoint, std::move(own_door));
        _exit(0);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "arcade: a connection failed: %s\n", failure.what());
        _exit(1);
    }
}

}  // namespace

Connections::Connections(ConnectionSettings settings, Door& door)
    : settings_(std::move(settings)), door_(door) {
    // The arcade of a connection that crashed then comes to us, and `reap` notices its end too.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Connections::~Connections() {
    for (const auto& [visitor, process] : processes_) {
        kill(process.pid, SIGKILL);
    }
}

bool Connections::reap() {
    child_signals_.take();
    bool any = false;
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
        any = true;
    }
    return any;
}

void Connections::add(const Listener::Client& client) {
    const std::optional<Door::Arrival> arrival = door_.arrive(client.endpoint.address);
    if (!arrival) {
        return;
    }
    if (arrival->displaced) {
        dismiss(*arrival->displaced, wording::crowded_door);
    }
    try {
        processes_.emplace(arrival->visitor, start_process(client));
    } catch (const std::system_error&) {
        door_.leave(arrival->visitor);
        throw;
    }
}

Connections::Process Connections::start_process(const Listener::Client& client) const {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()),
            "No socket is free for a connection");
    Descriptor ours(ends[0]);
    const Descriptor theirs(ends[1]);
    const pid_t pid = checked(fork(), "No process is free for a connection");
    if (pid == 0) {
        become_connection(settings_, client, theirs);
    }
    return {pid, std::move(ours)};
}

std::vector<pollfd> Connections::poll_entries() const {
    std::vector<pollfd> entries;
    entries.reserve(processes_.size());
    for (const auto& [visitor, process] : processes_) {
        entries.push_back({process.socket.get(), POLLIN});
    }
    return entries;
}

void Connections::attend(std::span<const pollfd> entries) {
    auto next = processes_.begin();
    for (const pollfd& entry : entries) {
        const auto current = next++;
        if (entry.revents == 0) {
            continue;
        }
        const VisitorId visitor = current->first;
        if (const std::optional<Request> request = decode_request(receive_message(entry.fd))) {
            send_message(entry.fd, encode(door_.answer(visitor, *request, Clock::now())));
        } else {
            door_.leave(visitor);
            processes_.erase(current);
        }
    }
}

void Connections::dismiss(VisitorId visitor, std::string_view reason) const {
    send_message(processes_.at(visitor).socket.get(),
                 encode(Reply{Verdict::dismiss, std::string(reason)}));
}

void Connections::dismiss_all(std::string_view reason) {
    for (const auto& [visitor, process] : processes_) {
        dismiss(visitor, reason);
    }
    const Time deadline = Clock::now() + time_to_stop;
    while (!processes_.empty() && Clock::now() < deadline) {
        std::vector<pollfd> entries = poll_entries();
        poll_until(entries, deadline);
        attend(entries);
    }
}

}  // namespace arcade::host
