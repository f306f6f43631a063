#include "app/host/ssh/door_client.hpp"

#include <csignal>

#include "app/host/system/messages.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {

Reply DoorClient::ask(Step step, std::string_view text) {
    if (dismissal_) {
        return {Verdict::dismiss, *dismissal_};
    }
    tell(step, text);
    return receive();
}

void DoorClient::tell(Step step, std::string_view text) const {
    send_message(link_, static_cast<char>(step), text);
}

Reply DoorClient::receive() {
    std::optional<Message> message = receive_message(link_, Sender::trusted);
    if (!message) {
        host_has_gone_ = true;
        // An arcade dies with the main process.
        exit_status_ = exit_status_.value_or(128 + SIGKILL);
        dismiss("The host has stopped unexpectedly. Your games are saved.");
        return {Verdict::dismiss, *dismissal_};
    }
    descriptors_ = std::move(message->descriptors);
    Reply reply{static_cast<Verdict>(message->tag), std::move(message->text)};
    if (reply.verdict == Verdict::dismiss) {
        dismiss(reply.text);
    } else if (reply.verdict == Verdict::arcade_ended) {
        exit_status_ = parse_integer(reply.text);
    }
    return reply;
}

void DoorClient::dismiss(std::string_view reason) {
    if (!dismissal_) {
        dismissal_ = reason;
    }
}

}  // namespace arcade::host
