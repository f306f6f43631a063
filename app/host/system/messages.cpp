#include "app/host/system/messages.hpp"

#include <cstring>

#include <sys/socket.h>

namespace arcade::host {
namespace {

constexpr std::size_t most_descriptors = 3;

struct DescriptorSpace {
    alignas(cmsghdr) std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> bytes{};
};

}  // namespace

std::array<Descriptor, 2> make_link() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()),
            "No socket is free");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool send_message(int link, char tag, std::string_view text, std::span<const int> descriptors) {
    std::string bytes = tag + std::string(text.substr(0, most_message_bytes - 1));
    iovec part{bytes.data(), bytes.size()};
    msghdr message{.msg_iov = &part, .msg_iovlen = 1};
    DescriptorSpace space;
    if (!descriptors.empty() && descriptors.size() <= most_descriptors) {
        message.msg_control = space.bytes.data();
        message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
        cmsghdr* const header = CMSG_FIRSTHDR(&message);
        header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
    }
    return sendmsg(link, &message, MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

std::optional<Message> receive_message(int link, Sender sender) {
    std::array<char, most_message_bytes> bytes{};
    iovec part{bytes.data(), bytes.size()};
    DescriptorSpace space;
    msghdr message{.msg_iov = &part,
                   .msg_iovlen = 1,
                   .msg_control = space.bytes.data(),
                   .msg_controllen = sender == Sender::trusted ? space.bytes.size() : 0};
    const ssize_t size = TEMP_FAILURE_RETRY(recvmsg(link, &message, MSG_CMSG_CLOEXEC));
    if (size <= 0) {
        return std::nullopt;
    }
    Message received{bytes[0], {bytes.begin() + 1, bytes.begin() + size}};
    if (const cmsghdr* const header = CMSG_FIRSTHDR(&message)) {
        std::vector<int> numbers((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
        std::memcpy(numbers.data(), CMSG_DATA(header), numbers.size() * sizeof(int));
        for (const int number : numbers) {
            received.descriptors.emplace_back(number);
        }
    }
    return received;
}

std::string join_fields(const std::vector<std::string>& fields) {
    std::string text;
    for (const std::string& field : fields) {
        text += field + '\0';
    }
    return text;
}

std::vector<std::string> split_fields(std::string_view text) {
    std::vector<std::string> fields;
    for (std::size_t end = 0; (end = text.find('\0')) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        fields.emplace_back(text.substr(0, end));
    }
    return fields;
}

}  // namespace arcade::host
