#include "app/streams/input_buffer.hpp"

#include <array>
#include <cerrno>
#include <optional>
#include <system_error>

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arcade::app {
namespace {

bool becomes_readable(int descriptor, int timeout_ms) {
    pollfd input{descriptor, POLLIN, 0};
    return poll(&input, 1, timeout_ms) > 0;
}

/// Nothing unless every line feed is one of a pair.
std::optional<std::string> without_doubled_line_feeds(std::string text) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        if (text.compare(at, 2, "\n\n") != 0) {
            return std::nullopt;
        }
        text.erase(at, 1);
    }
    return text;
}

}  // namespace

InputBuffer::InputBuffer(int descriptor)
    : descriptor_(descriptor), is_terminal_(isatty(descriptor) == 1) {}

InputBuffer::int_type InputBuffer::underflow() {
    bytes_ = is_terminal_ ? read_typed() : read_some();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
}

InputBuffer::pos_type InputBuffer::seekoff(off_type offset, std::ios::seekdir from,
                                           std::ios::openmode /*which*/) {
    struct stat file{};
    if (from == std::ios::end || fstat(descriptor_, &file) != 0 || !S_ISREG(file.st_mode)) {
        return -1;
    }
    const off_type unread = egptr() - gptr();
    setg(nullptr, nullptr, nullptr);
    ended_ = false;
    return from == std::ios::beg ? lseek(descriptor_, offset, SEEK_SET)
                                 : lseek(descriptor_, offset - unread, SEEK_CUR);
}

InputBuffer::pos_type InputBuffer::seekpos(pos_type position, std::ios::openmode which) {
    return seekoff(position, std::ios::beg, which);
}

/// Nothing at the end of input.
std::string InputBuffer::read_some() {
    std::array<char, 8192> bytes{};
    while (!ended_) {
        const ssize_t count = read(descriptor_, bytes.data(), bytes.size());
        if (count > 0) {
            return {bytes.data(), static_cast<std::size_t>(count)};
        }
        // EIO is a terminal that has hung up.
        if (count == 0 || (errno == EIO && is_terminal_)) {
            ended_ = true;
        } else if (errno == EINTR || errno == EAGAIN) {
            becomes_readable(descriptor_, -1);
        } else {
            throw std::system_error(errno, std::generic_category());
        }
    }
    return {};
}

/// The system has turned CR into LF by now, so CR LF looks like Enter pressed twice. But no finger
/// does that within an instant, after every line.
std::string InputBuffer::read_typed() {
    constexpr int instant_ms = 10;
    std::string typed = read_some();
    while (enter_may_be_doubled_ && !ended_ && typed.size() < 4096 &&
           becomes_readable(descriptor_, instant_ms)) {
        typed += read_some();
    }
    std::erase(typed, '\0');
    if (enter_may_be_doubled_) {
        const std::optional<std::string> single = without_doubled_line_feeds(typed);
        enter_may_be_doubled_ = single.has_value();
        return single.value_or(typed);
    }
    return typed;
}

}  // namespace arcade::app
