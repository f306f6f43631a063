#include "app/host/server/arcade_process.hpp"

#include <algorithm>
#include <csignal>

#include <fcntl.h>
#include <pty.h>
#include <termios.h>

#include "app/host/system/messages.hpp"
#include "app/host/system/programs.hpp"

namespace arcade::host {
namespace {

/// Input, output and errors.
struct StreamEnds {
    std::vector<Descriptor> connection;
    std::vector<Descriptor> arcade;
};

Descriptor copy_of(const Descriptor& original) {
    return Descriptor(checked(fcntl(original.get(), F_DUPFD_CLOEXEC, 0), "No descriptor is free"));
}

StreamEnds open_pty(WindowSize window) {
    int master = -1;
    int slave = -1;
    checked(openpty(&master, &slave, nullptr, nullptr, nullptr), "No terminal is free");
    StreamEnds ends;
    ends.connection.emplace_back(master);
    ends.arcade.emplace_back(slave);
    ends.connection.push_back(copy_of(ends.connection.front()));
    ends.arcade.push_back(copy_of(ends.arcade.front()));
    ends.arcade.push_back(copy_of(ends.arcade.front()));
    set_window_size(master, window);

    termios modes{};
    checked(tcgetattr(slave, &modes), "A terminal cannot be set up");
    modes.c_iflag |= IUTF8;
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    checked(tcsetattr(slave, TCSANOW, &modes), "A terminal cannot be set up");
    return ends;
}

StreamEnds open_pipes() {
    StreamEnds ends;
    for (const bool is_input : {true, false, false}) {
        std::array<int, 2> pipe{};
        checked(pipe2(pipe.data(), O_CLOEXEC), "No pipe is free");
        (is_input ? ends.arcade : ends.connection).emplace_back(pipe[0]);
        (is_input ? ends.connection : ends.arcade).emplace_back(pipe[1]);
    }
    return ends;
}

}  // namespace

ArcadeProcess::ArcadeProcess(std::vector<std::string> words, const ArcadeRequest& request,
                             const std::string& ends, int shared_mark) {
    if (!request.command.empty()) {
        words.push_back(request.command);
    }
    std::vector<std::string> environment = request.environment.variables();
    environment.insert(environment.begin(), "SSH_CONNECTION=" + ends);
    StreamEnds streams = request.window ? open_pty(*request.window) : open_pipes();
    for (const Descriptor& end : streams.connection) {
        fcntl(end.get(), F_SETFL, O_NONBLOCK);
    }
    start(std::move(words), std::move(environment), streams.arcade, shared_mark);
    streams_ = std::move(streams.connection);
}

void ArcadeProcess::start(std::vector<std::string> words, std::vector<std::string> environment,
                          const std::vector<Descriptor>& streams, int shared_mark) {
    auto [ours, theirs] = make_link();
    pid_ = start_program(std::move(words), std::move(environment),
                         std::array{streams[0].get(), streams[1].get(), streams[2].get(),
                                    theirs.get(), shared_mark});
    link_ = std::move(ours);
}

void ArcadeProcess::signal(int number) const {
    kill(pid_, number);
}

void ArcadeProcess::end(int signal_number) {
    close_link();
    signal(signal_number);
    deadline_ = std::min(deadline_, Clock::now() + arcade_grace);
}

void ArcadeProcess::kill_if_overdue(Time now) {
    if (now >= deadline_) {
        signal(SIGKILL);
        deadline_ = never;
    }
}

}  // namespace arcade::host
