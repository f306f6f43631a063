#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What a connection's process asks the main one, which alone decides who gets in.

namespace arcade::host {

/// In the order in which a visitor takes them.
enum class Step : char {
    /// With the name. Yes means that it needs no door code or ticket.
    name,
    /// With "TYPE FINGERPRINT". Yes means that the client should sign with it.
    offer_key,
    /// The same, once it has signed. From here on, yes admits the visitor.
    prove_key,
    /// The client has no more keys. No comes with what to say before the question.
    no_key,
    /// With the door code or ticket. No comes with the reason.
    answer,
    /// With the visitor's command, if any. The reply has what to show them, such as a new ticket.
    greet,
    /// The greeting has been sent. Yes comes with the name as it was claimed.
    start,
};

struct Request {
    Step step = Step::name;
    std::string text;
};

enum class Verdict : char {
    no,
    yes,
    /// Yes, and a visitor with a terminal needs time to read the text.
    pause,
    /// End the connection, with the text as the reason. This one may also come unasked.
    dismiss,
};

struct Reply {
    Verdict verdict = Verdict::no;
    std::string text;
};

/// A longer text is cut short. No name, code or fingerprint comes near it.
inline constexpr std::size_t most_message_bytes = 2048;

[[nodiscard]] std::string encode(const Request& request);
[[nodiscard]] std::string encode(const Reply& reply);
[[nodiscard]] std::optional<Request> decode_request(std::string_view bytes);
[[nodiscard]] std::optional<Reply> decode_reply(std::string_view bytes);

/// One message on a SOCK_SEQPACKET socket. It is dropped if the other end is gone or not reading.
void send_message(int socket, std::string_view bytes);
/// Waits for one. Empty if the other end is gone.
[[nodiscard]] std::string receive_message(int socket);

}  // namespace arcade::host
