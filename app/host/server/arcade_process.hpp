#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "app/host/ssh/arcade_request.hpp"
#include "app/host/system/waiting.hpp"

namespace arcade::host {

/// One guest's arcade, as the main process starts and ends it. A connection's own process can do
/// neither, and so cannot choose whose arcade it gets.
class ArcadeProcess {
public:
    /// The words are the program, the host's folder and the player. `ends` is as in SSH_CONNECTION.
    /// It inherits the shared mark. Throws if the system is out of resources.
    ArcadeProcess(std::vector<std::string> words, const ArcadeRequest& request,
                  const std::string& ends, int shared_mark);
    /// On input, output and errors that it is lent.
    ArcadeProcess(std::vector<std::string> words, std::vector<std::string> environment,
                  const std::vector<Descriptor>& streams, int shared_mark) {
        start(std::move(words), std::move(environment), streams, shared_mark);
    }

    [[nodiscard]] pid_t pid() const { return pid_; }
    /// The connection's ends of its input, its output and, without a pty, its errors.
    [[nodiscard]] std::vector<Descriptor> take_streams() { return std::move(streams_); }
    /// On which it sends GuestRequests. It is -1 once closed.
    [[nodiscard]] int link() const { return link_.get(); }
    void close_link() { link_ = {}; }

    void signal(int number) const;
    /// Asks it to end, and takes no more requests from it.
    void end(int signal_number);
    /// When it is to be killed for not having ended.
    [[nodiscard]] Time deadline() const { return deadline_; }
    void kill_if_overdue(Time now);

private:
    void start(std::vector<std::string> words, std::vector<std::string> environment,
               const std::vector<Descriptor>& streams, int shared_mark);

    pid_t pid_ = -1;
    std::vector<Descriptor> streams_;
    Descriptor link_;
    Time deadline_ = never;
};

}  // namespace arcade::host
