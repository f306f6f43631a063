#include "app/host/ssh/channel.hpp"

#include <algorithm>

#include "app/host/ssh/wrapping.hpp"

namespace arcade::host {
namespace {

constexpr int granted = 0;
constexpr int denied = -1;

Channel& channel_at(void* self) {
    return *static_cast<Channel*>(self);
}

}  // namespace

Channel::Channel(Transport& transport, const Login& login, const Limits& limits)
    : transport_(transport), login_(login), limits_(limits) {
    server_callbacks_.size = sizeof server_callbacks_;
    server_callbacks_.userdata = this;
    server_callbacks_.channel_open_request_session_function = [](ssh_session, void* self) {
        return channel_at(self).open();
    };
    // Without this, libssh would try Kerberos by itself, though it is not offered.
    server_callbacks_.gssapi_select_oid_function = [](ssh_session, const char*, int, ssh_string*,
                                                      void*) -> ssh_string { return nullptr; };
    ssh_set_server_callbacks(transport.session(), &server_callbacks_);

    callbacks_.size = sizeof callbacks_;
    callbacks_.userdata = this;
    listen_for_requests();
    listen_for_input();
}

ssh_channel Channel::open() {
    if (channel_ != nullptr || !login_.is_admitted()) {
        return nullptr;
    }
    channel_ = ssh_channel_new(transport_.session());
    if (channel_ != nullptr) {
        ssh_set_channel_callbacks(channel_, &callbacks_);
    }
    return channel_;
}

void Channel::listen_for_requests() {
    callbacks_.channel_pty_request_function = [](ssh_session, ssh_channel, const char* type,
                                                 int columns, int rows, int, int, void* self) {
        Channel& channel = channel_at(self);
        if (channel.started_) {
            return denied;
        }
        channel.environment_.set_terminal(type);
        channel.resize(columns, rows);
        return granted;
    };
    callbacks_.channel_env_request_function = [](ssh_session, ssh_channel, const char* name,
                                                 const char* value, void* self) {
        Channel& channel = channel_at(self);
        return !channel.started_ && channel.environment_.offer(name, value) ? granted : denied;
    };
    callbacks_.channel_shell_request_function = [](ssh_session, ssh_channel, void* self) {
        return channel_at(self).start("");
    };
    callbacks_.channel_exec_request_function = [](ssh_session, ssh_channel, const char* text,
                                                  void* self) {
        return channel_at(self).start(text);
    };
}

void Channel::listen_for_input() {
    callbacks_.channel_data_function = [](ssh_session, ssh_channel, void* data, std::uint32_t size,
                                          int is_stderr, void* self) {
        Channel& channel = channel_at(self);
        // What we left with libssh would pile up there, whatever the channel's window.
        channel.flooded_ |= channel.input_.size() + size > channel.limits_.input_backlog;
        if (!channel.flooded_ && is_stderr == 0) {
            channel.input_.append(static_cast<const char*>(data), size);
        }
        return static_cast<int>(size);
    };
    callbacks_.channel_pty_window_change_function = [](ssh_session, ssh_channel, int columns,
                                                       int rows, int, int, void* self) {
        if (channel_at(self).window_) {
            channel_at(self).resize(columns, rows);
        }
        return granted;
    };
    callbacks_.channel_eof_function = [](ssh_session, ssh_channel, void* self) {
        channel_at(self).input_ended_ = true;
    };
    callbacks_.channel_close_function = [](ssh_session, ssh_channel, void* self) {
        channel_at(self).client_closed_ = true;
    };
}

void Channel::resize(int columns, int rows) {
    // A client with no terminal of its own says 0.
    window_ = WindowSize{columns > 0 ? std::min(columns, limits_.columns) : 80,
                         rows > 0 ? std::min(rows, limits_.rows) : 24};
}

int Channel::start(std::string_view command) {
    if (std::exchange(started_, true)) {
        return denied;
    }
    command_ = command;
    return granted;
}

void Channel::send(Stream stream, std::string_view bytes) {
    unsent_[static_cast<int>(stream)] += bytes;
    flush();
}

void Channel::say(std::string_view lines) {
    // A client that does not know its window's size says 0.
    const bool is_sized = window_ && window_->columns > 0;
    std::string bytes;
    for (const char c : is_sized ? wrapped(lines, window_->columns) : std::string(lines)) {
        bytes += c == '\n' && window_ ? "\r\n" : std::string(1, c);
    }
    send(window_ ? Stream::output : Stream::error, bytes);
}

void Channel::flush() {
    for (const Stream stream : {Stream::error, Stream::output}) {
        std::string& unsent = unsent_[static_cast<int>(stream)];
        if (!unsent.empty()) {
            const auto write =
                stream == Stream::error ? ssh_channel_write_stderr : ssh_channel_write;
            const int sent =
                write(channel_, unsent.data(), static_cast<std::uint32_t>(unsent.size()));
            unsent.erase(0, std::max(sent, 0));
        }
    }
}

bool Channel::is_drained() const {
    return std::ranges::all_of(unsent_, &std::string::empty) && !transport_.has_unsent_bytes();
}

void Channel::close(int exit_status) {
    ssh_channel_request_send_exit_status(channel_, exit_status);
    // Closing would send this itself, but stops there if the socket has no room for it at once.
    ssh_channel_send_eof(channel_);
    ssh_channel_close(channel_);
}

}  // namespace arcade::host
