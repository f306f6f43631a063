#pragma once

#include <optional>
#include <string>

#include "app/host/door/limits.hpp"
#include "app/host/ssh/door_client.hpp"
#include "app/host/ssh/libssh.hpp"

namespace arcade::host {

/// Puts SSH's ways of signing in to the Door, and refuses every request that nothing else takes,
/// such as forwarding and sftp.
///
/// It reads libssh's messages rather than use its callbacks for each method, because those always
/// reply, and a client that is told "failure" may quit before it reads why it was dismissed.
class Login {
public:
    Login(ssh_session session, DoorClient& door, const Limits& limits);
    // libssh points back at it.
    Login(const Login&) = delete;
    Login& operator=(const Login&) = delete;

    [[nodiscard]] bool is_admitted() const { return admitted_; }

    /// Whether the client has made its first request to sign in, and has yet to get in.
    [[nodiscard]] bool is_under_way() const { return name_ && !admitted_; }

    /// For clients that would not show the reason for a disconnection.
    void explain_dismissal(const std::string& reason);

private:
    void take(ssh_message message);
    void take_name(const std::string& name);
    void take_key(ssh_message message);
    void take_interactive(ssh_message message);
    void take_password(ssh_message message);
    void reply(ssh_message message, Verdict verdict);
    void send_banner(const std::string& text);
    [[nodiscard]] bool client_is(std::string_view software) const;
    [[nodiscard]] bool client_is_well_known() const;

    ssh_session session_;
    DoorClient& door_;
    int attempts_left_;
    std::optional<std::string> name_;
    /// Why the last answer was refused, to be said when asking again.
    std::string complaint_;
    bool admitted_ = false;
};

}  // namespace arcade::host
