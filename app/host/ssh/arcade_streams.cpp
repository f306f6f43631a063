#include "app/host/ssh/arcade_streams.hpp"

#include <csignal>

#include <termios.h>

// The pty is not the arcade's controlling terminal, so it sends no signals by itself.

namespace arcade::host {

ArcadeStreams::ArcadeStreams(DoorClient& door, std::optional<WindowSize> window)
    : door_(door), window_(window) {
    std::vector<Descriptor> ends = door.take_descriptors();
    ends.resize(3);
    input_ = std::move(ends[0]);
    outputs_ = {std::move(ends[1]), std::move(ends[2])};
}

std::size_t ArcadeStreams::write(std::string_view bytes) {
    const ssize_t written = ::write(input_.get(), bytes.data(), bytes.size());
    if (written < 0) {
        return errno == EAGAIN ? 0 : bytes.size();
    }
    if (interrupts(bytes.substr(0, written))) {
        signal(SIGINT);
    }
    return written;
}

bool ArcadeStreams::interrupts(std::string_view typed) const {
    termios modes{};
    return typed.find('\003') != std::string_view::npos && tcgetattr(input_.get(), &modes) == 0 &&
           (modes.c_lflag & ISIG) != 0 && modes.c_cc[VINTR] == '\003';
}

pollfd ArcadeStreams::output_entry(Stream stream) const {
    return {outputs_[static_cast<int>(stream)].get(), POLLIN};
}

std::string ArcadeStreams::read(Stream stream) {
    Descriptor& source = outputs_[static_cast<int>(stream)];
    std::array<char, 8192> bytes{};
    const ssize_t size = ::read(source.get(), bytes.data(), bytes.size());
    if (size > 0) {
        return {bytes.data(), static_cast<std::size_t>(size)};
    }
    // A pty's end comes as the error EIO.
    if (size == 0 || errno != EAGAIN) {
        source = {};
    }
    return {};
}

void ArcadeStreams::resize(WindowSize window) {
    window_ = window;
    set_window_size(input_.get(), window);
    signal(SIGWINCH);
}

}  // namespace arcade::host
