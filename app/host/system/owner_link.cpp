#include "app/host/system/owner_link.hpp"

#include <array>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace arcade::host {
namespace {

constexpr const char* owner_socket_name = "owner";

/// Calls `bind` or `connect`. A socket's path may have only 107 bytes, so it goes by way of the
/// folder's descriptor.
int reach_socket(const std::string& host_folder, const Descriptor& socket,
                 int (*call)(int, const sockaddr*, socklen_t)) {
    const Descriptor folder(open(host_folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!folder) {
        return -1;
    }
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format("/proc/self/fd/{}/{}", folder.get(), owner_socket_name)
        .copy(address.sun_path, sizeof address.sun_path - 1);
    return call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

}  // namespace

OwnerSocket::OwnerSocket(const std::string& host_folder)
    : path_(host_folder + "/" + owner_socket_name),
      socket_(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const std::string failure = fmt::format("The folder {} cannot be used", host_folder);
    unlink(path_.c_str());
    checked(reach_socket(host_folder, socket_, bind), failure);
    checked(listen(socket_.get(), SOMAXCONN), failure);
}

OwnerSocket::~OwnerSocket() {
    unlink(path_.c_str());
}

std::optional<OwnerSocket::Call> OwnerSocket::accept() const {
    Descriptor link(accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (!link) {
        return std::nullopt;
    }
    std::array<pollfd, 1> asked{{{link.get(), POLLIN}}};
    poll_until(asked, Clock::now() + std::chrono::seconds(1));
    std::optional<Message> request =
        asked.front().revents != 0 ? receive_message(link.get(), Sender::trusted) : std::nullopt;
    return request ? std::optional(Call{std::move(link), *std::move(request)}) : std::nullopt;
}

Descriptor connect_as_owner(const std::string& host_folder) {
    Descriptor link(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    return reach_socket(host_folder, link, connect) == 0 ? std::move(link) : Descriptor();
}

}  // namespace arcade::host
