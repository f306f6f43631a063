#include "app/host/server/server.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "app/host/door/wording.hpp"
#include "app/host/server/connections.hpp"
#include "app/host/server/host_folder.hpp"
#include "app/host/server/invitation.hpp"
#include "app/host/server/log.hpp"
#include "app/host/system/programs.hpp"
#include "app/online/upkeep.hpp"

namespace arcade::host {
namespace {

std::vector<int> signals_that_stop() {
    // Under nohup a hang-up is ignored, which the queue would not honour.
    if (std::signal(SIGHUP, SIG_IGN) == SIG_IGN) {
        return {SIGINT, SIGTERM};
    }
    return {SIGINT, SIGTERM, SIGHUP};
}

/// The main process. It accepts connections and decides who gets in, and reads no client's packets.
class Server {
public:
    Server(const Options& options, const std::string& guest_program)
        : open_(options.open),
          lock_(options.folder),
          host_key_(options.folder + "/host_key"),
          guests_(options.folder),
          door_(guests_, options.limits, options.open,
                [this](std::string_view line) { log_.write(line); }),
          listener_(options.endpoint),
          upkeep_(options.folder),
          connections_({host_key_, options.limits, guest_program, options.folder}, door_) {}

    void run() {
        std::cout << to_string(invitation()) << std::flush;
        while (!stop_signals_.take()) {
            attend();
        }
        log_.write("Stopping.");
        listener_.reset();
        connections_.dismiss_all(host_stopped);
        upkeep_.guest_left();
    }

private:
    [[nodiscard]] Invitation invitation() const {
        Invitation invitation{listener_->endpoint(), machine_addresses(), host_key_.fingerprint()};
        if (!open_) {
            invitation.door_code =
                output_is_journal() ? "see `arcade host code`" : guests_.door_code();
        }
        return invitation;
    }

    /// Sleeps until there is something to do, and does it.
    void attend() {
        enum Entry { signals, exits, games, notifications, clients, first_connection };
        const bool accepting = Clock::now() >= accept_after_;
        std::vector<pollfd> entries = connections_.poll_entries();
        entries.insert(entries.begin(), {stop_signals_.poll_entry(),
                                         connections_.exit_entry(),
                                         {upkeep_.descriptor(), POLLIN},
                                         lock_.poll_entry(),
                                         accepting ? listener_->poll_entry() : pollfd{-1}});
        poll_until(entries, std::min(upkeep_due(), accepting ? never : accept_after_));

        connections_.attend(std::span(entries).subspan(first_connection));
        if (entries[exits].revents != 0 && connections_.reap()) {
            upkeep_.guest_left();
        }
        if (entries[games].revents != 0 || upkeep_.timeout() == 0) {
            run_upkeep();
        }
        if (entries[notifications].revents != 0) {
            dismiss_holders_of_old_tickets(lock_.take_notifications());
            enforce_bans();
        }
        if (entries[clients].revents != 0) {
            accept_client();
        }
    }

    [[nodiscard]] Time upkeep_due() const {
        const int timeout = upkeep_.timeout();
        return timeout < 0 ? never : Clock::now() + std::chrono::milliseconds(timeout);
    }

    void run_upkeep() {
        upkeep_.run();
        const std::string warning = upkeep_.warning();
        if (warning != std::exchange(last_warning_, warning)) {
            log_.write(warning.empty() ? "Games are being saved again." : warning);
        }
    }

    void dismiss_holders_of_old_tickets(const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            for (const VisitorId visitor : door_.visitors_called(name)) {
                connections_.dismiss(visitor, wording::ticket_replaced);
            }
        }
    }

    void enforce_bans() {
        try {
            for (const VisitorId visitor : door_.banned_visitors()) {
                connections_.dismiss(visitor, wording::banned);
            }
        } catch (const std::runtime_error& failure) {
            log_.write(fmt::format("The bans cannot be read: {}", failure.what()));
        }
    }

    void accept_client() {
        try {
            if (const std::optional<Listener::Client> client = listener_->accept()) {
                connections_.add(*client);
            }
        } catch (const std::system_error& failure) {
            log_.write(failure.what());
            // Trying again at once would fail in the same way.
            accept_after_ = Clock::now() + std::chrono::seconds(1);
        }
    }

    bool open_;
    SignalQueue stop_signals_{signals_that_stop()};
    Log log_;
    HostLock lock_;
    HostKey host_key_;
    GuestList guests_;
    Door door_;
    std::optional<Listener> listener_;
    online::Upkeep upkeep_;
    std::string last_warning_;
    Connections connections_;
    Time accept_after_;
};

}  // namespace

void serve(const Options& options, const std::string& guest_program) {
    // A closed socket or a full disk is then an error like any other, and not the end.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // If this were inherited as ignored, children would leave no exit status.
    std::signal(SIGCHLD, SIG_DFL);
    raise_descriptor_limit();
    prepare_host_folder(options.folder);
    Server(options, guest_program).run();
}

}  // namespace arcade::host
