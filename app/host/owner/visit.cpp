#include "app/host/owner/visit.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <istream>

#include <sys/socket.h>
#include <termios.h>

#include "app/host/command/ask_host.hpp"
#include "app/host/door/messages.hpp"
#include "app/host/system/guest_link.hpp"
#include "app/host/system/programs.hpp"
#include "app/loop/self_pipe.hpp"
#include "app/store/json.hpp"

namespace arcade::host {
namespace {

/// Passes on a script, some of which this program has read already. A terminal is lent as it is.
class ScriptFeed {
public:
    explicit ScriptFeed(std::istream& in) : source_(*in.rdbuf()) {
        if (isatty(STDIN_FILENO) == 0) {
            std::array<int, 2> ends{};
            checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()),
                    "No socket is free");
            theirs_ = Descriptor(ends[0]);
            ours_ = Descriptor(ends[1]);
        }
    }

    [[nodiscard]] int arcade_input() const { return theirs_ ? theirs_.get() : STDIN_FILENO; }

    [[nodiscard]] pollfd poll_entry() const {
        if (!ours_) {
            return {-1};
        }
        return source_.in_avail() > 0 ? pollfd{ours_.get(), POLLOUT} : pollfd{STDIN_FILENO, POLLIN};
    }

    /// Call it when the entry is ready.
    void go_on() {
        if (const std::streamsize waiting = source_.in_avail(); waiting > 0) {
            std::string bytes(std::min<std::streamsize>(waiting, PIPE_BUF), '\0');
            source_.sgetn(bytes.data(), std::ssize(bytes));
            send(ours_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        } else if (source_.sgetc() == std::streambuf::traits_type::eof()) {
            ours_ = {};
        }
    }

private:
    std::streambuf& source_;
    Descriptor theirs_;
    Descriptor ours_;
};

/// The terminal's signals come here, since the arcade is no job of the owner's shell.
void forward_signals(const app::SelfPipe& signals, const Descriptor& link, VisitEnd& end) {
    for (int signal : signals.take_signals()) {
        if (signal == SIGTERM || signal == SIGHUP || signal == SIGQUIT) {
            end.signal = std::exchange(signal, SIGTERM);
        }
        // The host drops SIGTSTP, as the arcade would go on reading the terminal.
        send_message(link.get(), static_cast<char>(Step::signal), std::to_string(signal));
    }
}

VisitEnd wait_for_arcade(const Descriptor& link, const app::SelfPipe& signals, ScriptFeed& feed) {
    for (VisitEnd end;;) {
        std::array<pollfd, 3> entries{
            {{link.get(), POLLIN}, {signals.descriptor(), POLLIN}, feed.poll_entry()}};
        poll_until(entries, never);
        forward_signals(signals, link, end);
        if (entries[0].revents != 0) {
            const std::optional<Message> news = receive_message(link.get(), Sender::trusted);
            if (!news) {
                end.reason = end.reason.empty() ? "The host has stopped unexpectedly." : end.reason;
                return end;
            }
            if (static_cast<Verdict>(news->tag) == Verdict::arcade_ended) {
                return end;
            }
            end.reason = news->text;
        } else if (entries[2].revents != 0) {
            feed.go_on();
        }
    }
}

}  // namespace

Result<VisitEnd> visit_as_owner(const std::string& host_folder, const std::string& name,
                                const Fields& wishes, std::istream& in) {
    std::vector<std::string> fields = own_variables(
        {"TERM", "LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM", "SSH_CONNECTION"});
    fields.insert(fields.begin(),
                  {name, std::string(owner_variable) + "=" + store::to_json(wishes)});

    app::SelfPipe signals;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH}) {
        signals.catch_signal(signal, app::SelfPipe::forward);
    }
    termios modes{};
    const bool has_modes = tcgetattr(STDIN_FILENO, &modes) == 0;
    ScriptFeed feed(in);
    return ask_host(host_folder, OwnerRequest::join, join_fields(fields),
                    std::array{feed.arcade_input(), STDOUT_FILENO, STDERR_FILENO})
        .map([&](const HostAnswer& answer) {
            VisitEnd end = wait_for_arcade(answer.link, signals, feed);
            // An arcade that was killed has left them as it had them.
            if (has_modes) {
                tcsetattr(STDIN_FILENO, TCSANOW, &modes);
            }
            return end;
        });
}

}  // namespace arcade::host
