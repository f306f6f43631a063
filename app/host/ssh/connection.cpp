#include "app/host/ssh/connection.hpp"

#include <algorithm>
#include <csignal>
#include <functional>

#include <fmt/format.h>
#include <sys/time.h>

#include "app/host/confinement/confinement.hpp"
#include "app/host/ssh/relay.hpp"

namespace arcade::host {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;
constexpr int signal_status = 128;

/// How long a client that is being dismissed has to take our last words.
constexpr std::chrono::seconds farewell_time{1};

/// libssh drops a request whose key or signature it cannot read, and tells nobody.
constexpr std::chrono::seconds longest_silence_at_login{2};
constexpr std::string_view unreadable_key =
    "Your ssh offered a key that this host cannot read, such as an Ed448 one. Use an Ed25519, "
    "ECDSA "
    "or RSA key, or none.";

/// For an arcade that was killed: plain text, a cursor, no bracketed paste, the normal screen.
constexpr std::string_view terminal_reset = "\033[0m\033[?25h\033[?2004l\033[?1l\033>\033[?1049l";

/// Ends this process if it computes for some seconds without a reset. Nothing that a client may
/// rightly ask takes so long, so it must have led libssh into a loop.
class Watchdog {
public:
    void reset(Time now) {
        // Setting the timer for every frame would be felt with hundreds of guests.
        if (now >= next_reset_) {
            next_reset_ = now + std::chrono::seconds(1);
            const itimerval three_seconds{.it_value = {.tv_sec = 3}};
            setitimer(ITIMER_PROF, &three_seconds, nullptr);
        }
    }

private:
    Time next_reset_;
};

class Connection {
public:
    Connection(const HostKey& host_key, const Limits& limits, Descriptor socket, DoorClient& door)
        : limits_(limits),
          door_(door),
          transport_(host_key, std::move(socket), limits),
          login_(transport_.session(), door_, limits),
          channel_(transport_, login_, limits) {}

    void serve() {
        wait_for_login();
        if (channel_.has_started()) {
            transport_.start_keep_alives(Clock::now());
            close_channel(run_session());
        } else {
            door_.dismiss("Signing in took too long. Please try again.");
            login_.explain_dismissal(*door_.dismissal());
        }
        transport_.disconnect(door_.dismissal().value_or("Goodbye."));
    }

private:
    void wait_for_login() {
        const Time deadline = Clock::now() + limits_.login_time;
        while (is_listening() && !channel_.has_started() && !door_.dismissal() &&
               Clock::now() < deadline) {
            const std::optional<Time> asked = transport_.unanswered_since();
            const Time dropped =
                asked && login_.is_under_way() ? *asked + longest_silence_at_login : never;
            if (Clock::now() >= dropped) {
                door_.dismiss(unreadable_key);
            } else {
                wait({}, std::min(deadline, dropped));
            }
        }
    }

    /// Returns the exit status.
    int run_session() {
        if (channel_.command().size() > limits_.command_bytes) {
            channel_.say(
                fmt::format("A command may have at most {} bytes.\n", limits_.command_bytes));
            return usage_status;
        }
        const Reply greeting = door_.ask(Step::greet, channel_.command());
        if (greeting.verdict == Verdict::dismiss) {
            return failure_status;
        }
        channel_.say(greeting.text);
        wait_for([this] { return channel_.is_drained() || door_.dismissal(); },
                 Clock::now() + limits_.login_time);
        // A name whose ticket never went out would be lost to its owner.
        if (door_.ask(channel_.is_drained() ? Step::start : Step::withdraw).verdict !=
            Verdict::yes) {
            return failure_status;
        }
        if (greeting.verdict == Verdict::pause && channel_.window() && !wait_for_enter()) {
            return signal_status + SIGINT;
        }
        return run_arcade();
    }

    /// False if the guest leaves instead, as with Ctrl+C or Ctrl+D.
    bool wait_for_enter() {
        const auto key_at = [this] { return channel_.input().find_first_of("\r\n\003\004"); };
        const auto pressed = [&] { return key_at() != std::string_view::npos; };
        channel_.say("\nPress Enter to go in. ");
        wait_for([&] { return pressed() || channel_.input_has_ended() || door_.dismissal(); });
        channel_.say("\n");
        if (!pressed()) {
            return is_listening() && !door_.dismissal();
        }
        const std::string_view key = channel_.input().substr(key_at());
        const bool goes_in = key[0] == '\r' || key[0] == '\n';
        channel_.take_input(key_at() + (key.starts_with("\r\n") ? 2 : 1));
        return goes_in;
    }

    int run_arcade() {
        const ArcadeRequest request{channel_.command(), channel_.window(), channel_.environment()};
        if (door_.ask(Step::launch, request.encode()).verdict != Verdict::yes) {
            return failure_status;
        }
        ArcadeStreams arcade(door_, request.window);
        Relay relay(channel_, arcade, limits_.input);
        Time deadline = never;
        for (Time now = Clock::now(); is_listening() && !relay.has_finished() && now < deadline;) {
            if (door_.dismissal() && deadline == never) {
                arcade.signal(SIGTERM);
                deadline = now + arcade_grace;
            }
            const std::vector<pollfd> entries =
                wait(relay.poll_entries(now), std::min(deadline, relay.deadline(now)));
            now = Clock::now();
            relay.run(entries, now);
        }
        const int status = door_.exit_status().value_or(signal_status + SIGKILL);
        if (channel_.window() && (status == signal_status + SIGKILL || !relay.has_finished())) {
            channel_.send(Stream::output, terminal_reset);
        }
        return status;
    }

    void close_channel(int status) {
        if (door_.dismissal()) {
            channel_.say(fmt::format("\n{}\n", *door_.dismissal()));
            status = failure_status;
        }
        // Hanging up sooner would lose output that the client has yet to print.
        if (wait_politely([this] { return channel_.is_drained(); })) {
            channel_.close(status);
            wait_politely([] { return false; });
        }
        const Time deadline = Clock::now() + farewell_time;
        while (channel_.client_has_closed() && transport_.is_open() && !transport_.is_flooded() &&
               Clock::now() < deadline) {
            wait({}, deadline);
        }
    }

    /// For as long as it takes, or only briefly once the guest is dismissed.
    bool wait_politely(const std::function<bool()>& condition) {
        wait_for([&] { return condition() || door_.dismissal(); });
        return wait_for(condition, Clock::now() + farewell_time);
    }

    /// False if the deadline comes, or the client goes, first.
    bool wait_for(const std::function<bool()>& condition, Time deadline = never) {
        while (is_listening() && !condition() && Clock::now() < deadline) {
            wait({}, deadline);
        }
        return is_listening() && condition();
    }

    /// Sleeps until something happens, and attends to the client, the door and signals. Returns the
    /// caller's entries, polled.
    std::vector<pollfd> wait(std::vector<pollfd> entries, Time deadline) {
        entries.insert(entries.end(),
                       {transport_.poll_entry(), stop_signals_.poll_entry(), door_.poll_entry()});
        poll_until(entries, std::min(deadline, transport_.deadline()));
        const auto last_is_ready = [&entries] {
            const bool ready = entries.back().revents != 0;
            entries.pop_back();
            return ready;
        };
        const Time now = Clock::now();
        watchdog_.reset(now);
        if (last_is_ready()) {
            door_.receive();
        }
        if (last_is_ready() && stop_signals_.take()) {
            door_.dismiss(host_stopped);
        }
        if (last_is_ready() || now >= transport_.deadline()) {
            transport_.run(now);
        }
        channel_.flush();
        if (transport_.is_flooded() || channel_.is_flooded()) {
            door_.dismiss(
                "That was more input than the arcade takes at once. Your games are saved.");
        }
        return entries;
    }

    [[nodiscard]] bool is_listening() const {
        return transport_.is_open() && !channel_.client_has_closed();
    }

    const Limits& limits_;
    SignalQueue stop_signals_{{SIGTERM}};
    Watchdog watchdog_;
    DoorClient& door_;
    Transport transport_;
    Login login_;
    Channel channel_;
};

}  // namespace

void serve_connection(const HostKey& host_key, const Limits& limits, Descriptor socket,
                      const Descriptor& door) {
    DoorClient client(door);
    try {
        confine_connection();
        Connection(host_key, limits, std::move(socket), client).serve();
    } catch (const std::exception& failure) {
        client.tell(Step::failure, failure.what());
    }
}

}  // namespace arcade::host
