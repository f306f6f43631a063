#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "app/host/ssh/arcade_streams.hpp"
#include "app/host/ssh/login.hpp"
#include "app/host/ssh/transport.hpp"

namespace arcade::host {

/// The one channel that an admitted client may open. libssh's callbacks only take notes here, for
/// the Connection to act on.
class Channel {
public:
    Channel(Transport& transport, const Login& login, const Limits& limits);
    // libssh points back at it.
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    /// Whether the client has asked for a shell or a command. Its other wishes are then final.
    [[nodiscard]] bool has_started() const { return started_; }
    [[nodiscard]] const std::string& command() const { return command_; }
    [[nodiscard]] const Environment& environment() const { return environment_; }
    /// The latest size, if the client asked for a terminal.
    [[nodiscard]] const std::optional<WindowSize>& window() const { return window_; }

    /// What the client has typed, until it is taken.
    [[nodiscard]] std::string_view input() const { return input_; }
    void take_input(std::size_t bytes) { input_.erase(0, bytes); }
    [[nodiscard]] bool input_has_ended() const { return input_ended_; }
    [[nodiscard]] bool is_flooded() const { return flooded_; }
    [[nodiscard]] bool client_has_closed() const { return client_closed_; }

    void send(Stream stream, std::string_view bytes);
    /// The host's own lines: on the terminal, or else on standard error.
    void say(std::string_view lines);
    /// Sends as much as the client has room for.
    void flush();
    [[nodiscard]] bool is_drained() const;
    void close(int exit_status);

private:
    ssh_channel open();
    void listen_for_requests();
    void listen_for_input();
    void resize(int columns, int rows);
    int start(std::string_view command);

    Transport& transport_;
    const Login& login_;
    Limits limits_;
    ssh_server_callbacks_struct server_callbacks_{};
    ssh_channel_callbacks_struct callbacks_{};
    /// The session owns it.
    ssh_channel channel_ = nullptr;

    Environment environment_;
    std::optional<WindowSize> window_;
    std::string command_;
    std::string input_;
    /// By Stream.
    std::array<std::string, 2> unsent_;
    bool started_ = false;
    bool input_ended_ = false;
    bool flooded_ = false;
    bool client_closed_ = false;
};

}  // namespace arcade::host
