#include "app/streams/input_buffer.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <poll.h>
#include <unistd.h>

namespace arcade::app {

InputBuffer::InputBuffer(int descriptor)
    : descriptor_(descriptor), is_terminal_(isatty(descriptor) == 1) {}

InputBuffer::int_type InputBuffer::underflow() {
    bytes_ = read_some();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
}

/// Nothing at the end of input.
std::string InputBuffer::read_some() const {
    std::array<char, 8192> bytes{};
    for (;;) {
        const ssize_t count = read(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) {
            return {bytes.data(), static_cast<std::size_t>(count)};
        }
        // The terminal has hung up.
        if (errno == EIO && is_terminal_) {
            return {};
        }
        if (errno != EINTR && errno != EAGAIN) {
            throw std::system_error(errno, std::generic_category());
        }
        pollfd input{descriptor_, POLLIN, 0};
        poll(&input, 1, -1);
    }
}

}  // namespace arcade::app
