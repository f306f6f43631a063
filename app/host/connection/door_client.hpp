#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/host/door/messages.hpp"
#include "app/host/system/waiting.hpp"

namespace arcade::host {

/// A connection's line to the Door in the main process. It keeps the first reason given for ending
/// the connection, from either side, and asks nothing more after that.
class DoorClient {
public:
    explicit DoorClient(Descriptor socket) : socket_(std::move(socket)) {}

    Reply ask(Step step, std::string_view text = {}) {
        if (dismissal_) {
            return {Verdict::dismiss, *dismissal_};
        }
        send_message(socket_.get(), encode(Request{step, std::string(text)}));
        return receive();
    }

    /// When it is ready, `receive` has a dismissal.
    [[nodiscard]] pollfd poll_entry() const { return {dismissal_ ? -1 : socket_.get(), POLLIN}; }

    Reply receive() {
        Reply reply =
            decode_reply(receive_message(socket_.get()))
                .value_or(Reply{Verdict::dismiss,
                                "The host has stopped unexpectedly. Your games are saved."});
        if (reply.verdict == Verdict::dismiss) {
            dismiss(reply.text);
        }
        return reply;
    }

    void dismiss(std::string_view reason) {
        if (!dismissal_) {
            dismissal_ = reason;
        }
    }

    [[nodiscard]] const std::optional<std::string>& dismissal() const { return dismissal_; }

private:
    Descriptor socket_;
    std::optional<std::string> dismissal_;
};

}  // namespace arcade::host
