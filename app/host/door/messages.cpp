#include "app/host/door/messages.hpp"

#include <algorithm>

#include <sys/socket.h>

namespace arcade::host {
namespace {

template <class Tag>
std::string tagged(Tag tag, const std::string& text) {
    return static_cast<char>(tag) + text.substr(0, most_message_bytes - 1);
}

template <class Message, class Tag>
std::optional<Message> untagged(std::string_view bytes, Tag last) {
    if (bytes.empty() || static_cast<unsigned char>(bytes[0]) > static_cast<unsigned char>(last)) {
        return std::nullopt;
    }
    return Message{static_cast<Tag>(bytes[0]), std::string(bytes.substr(1))};
}

}  // namespace

std::string encode(const Request& request) {
    return tagged(request.step, request.text);
}

std::string encode(const Reply& reply) {
    return tagged(reply.verdict, reply.text);
}

std::optional<Request> decode_request(std::string_view bytes) {
    return untagged<Request>(bytes, Step::start);
}

std::optional<Reply> decode_reply(std::string_view bytes) {
    return untagged<Reply>(bytes, Verdict::dismiss);
}

void send_message(int socket, std::string_view bytes) {
    send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

std::string receive_message(int socket) {
    std::string bytes(most_message_bytes, '\0');
    bytes.resize(std::max<ssize_t>(recv(socket, bytes.data(), bytes.size(), 0), 0));
    return bytes;
}

}  // namespace arcade::host
