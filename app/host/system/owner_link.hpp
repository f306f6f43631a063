#pragma once

#include <optional>
#include <string>

#include "app/host/system/messages.hpp"
#include "app/host/system/waiting.hpp"

// How the owner's own programs reach a running host: by a socket in its folder, which no other user
// can enter, and which no confined process can connect to.

namespace arcade::host {

/// The tag of a link's first message. The reply's is a Verdict: yes, or dismiss with the reason.
enum class OwnerRequest : char {
    /// With an announcement. The reply has the number of guests.
    say,
    /// The reply has the number of guests, without the owner.
    count,
    /// With the fields of a name and then the arcade's environment, and with the descriptors of its
    /// three streams. From then on the link is as a connection's.
    join,
};

/// The host's end.
class OwnerSocket {
public:
    /// The caller holds the folder's lock. Throws if it cannot be made.
    explicit OwnerSocket(const std::string& host_folder);
    OwnerSocket(const OwnerSocket&) = delete;
    OwnerSocket& operator=(const OwnerSocket&) = delete;
    ~OwnerSocket();

    struct Call {
        Descriptor link;
        Message request;
    };

    [[nodiscard]] pollfd poll_entry() const { return {socket_.get(), POLLIN}; }
    /// Nothing if the caller has gone, or does not ask at once.
    [[nodiscard]] std::optional<Call> accept() const;

private:
    std::string path_;
    Descriptor socket_;
};

/// A link to the folder's host. It is closed if none answers.
[[nodiscard]] Descriptor connect_as_owner(const std::string& host_folder);

}  // namespace arcade::host
