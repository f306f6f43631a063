#include "app/host/command/ask_host.hpp"

#include <array>

#include "app/host/door/messages.hpp"
#include "app/host/system/host_folder.hpp"

namespace arcade::host {

Result<HostAnswer> ask_host(const std::string& host_folder, OwnerRequest request,
                            std::string_view text, std::span<const int> descriptors) {
    // Longer than a host takes over a locked file, or to stop.
    constexpr std::chrono::seconds patience{15};
    Descriptor link = connect_as_owner(host_folder);
    if (!link && !host_is_running(host_folder)) {
        return Error{"No host is running on " + host_folder + "."};
    }
    std::array<pollfd, 1> answered{{{link.get(), POLLIN}}};
    if (link && send_message(link.get(), static_cast<char>(request), text, descriptors)) {
        for (const Time limit = Clock::now() + patience;
             answered.front().revents == 0 && Clock::now() < limit;) {
            poll_until(answered, limit);
        }
    }
    const std::optional<Message> reply =
        answered.front().revents != 0 ? receive_message(link.get(), Sender::trusted) : std::nullopt;
    if (!reply) {
        return Error{
            "The host does not answer. It may be starting, stopping or suspended, or be of an "
            "older release."};
    }
    if (static_cast<Verdict>(reply->tag) != Verdict::yes) {
        return Error{reply->text};
    }
    return HostAnswer{reply->text, std::move(link)};
}

}  // namespace arcade::host
