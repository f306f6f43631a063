#include "app/host/server/server.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <iostream>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include "app/host/confinement/confinement.hpp"
#include "app/host/door/wording.hpp"
#include "app/host/hub/maintenance.hpp"
#include "app/host/server/connections.hpp"
#include "app/host/server/guest_requests.hpp"
#include "app/host/server/invitation.hpp"
#include "app/host/server/log.hpp"
#include "app/host/server/orders.hpp"
#include "app/host/server/saving_log.hpp"
#include "app/host/ssh/connection.hpp"
#include "app/host/system/host_folder.hpp"
#include "app/host/system/owner_link.hpp"
#include "app/host/system/programs.hpp"
#include "app/host/system/shared_mark.hpp"
#include "app/system/files.hpp"

namespace arcade::host {
namespace {

std::vector<int> signals_that_stop() {
    // Under nohup a hang-up is ignored, which the queue would not honour.
    if (std::signal(SIGHUP, SIG_IGN) == SIG_IGN) {
        return {SIGINT, SIGTERM};
    }
    return {SIGINT, SIGTERM, SIGHUP};
}

/// Logins wait while the main process does, and the owner's commands hold the lock only for
/// moments.
constexpr std::chrono::milliseconds guest_list_patience{1000};

constexpr std::string_view without_landlock =
    "Landlock is missing: it needs Linux 5.13, `landlock` among the kernel's security modules, "
    "and no container that hides it. The system-call filter still holds, but a guest who broke "
    "into their arcade could read and change this user's files.";

bool has_contents(const std::string& path) {
    return std::filesystem::exists(path) && !std::filesystem::is_empty(path);
}

/// Makes the key if there is none. Release 2 could leave an empty one, before anybody had come.
std::string prepare_host_key(const std::string& folder, GuestList& guests, Log& log) {
    namespace files = std::filesystem;
    const std::string path = folder + "/host_key";
    if (!files::exists(files::symlink_status(path)) ||
        (files::exists(path) && files::is_empty(path) && guests.count() == 0)) {
        HostKey::create(path);
        if (guests.count() > 0) {
            log.write(
                "host_key was missing, and there is a new one. Every guest's ssh will warn of it.");
        }
    }
    return HostKey(path).fingerprint();
}

/// From the menu, a port that cannot be had must not keep a newcomer from hosting.
Listener listener_for(const Options& options) {
    try {
        return Listener(options.endpoint);
    } catch (const std::runtime_error&) {
        if (!options.from_menu) {
            throw;
        }
        return Listener({options.endpoint.address, 0});
    }
}

/// The terminal is the owner's arcade's.
void log_to_file(const std::string& folder) {
    const std::string path = folder + "/log";
    const std::string failure = path + " cannot be written";
    const Descriptor file(checked(
        open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR), failure));
    checked(dup2(file.get(), STDOUT_FILENO), failure);
}

/// The main process. It accepts connections and decides who gets in, and reads no client's packets.
class Server {
public:
    Server(const Options& options, const std::string& guest_program, std::vector<std::string> words)
        : options_(options),
          lock_(options.folder),
          listener_(listener_for(options)),
          // The games come first, since the list of guests is checked against them.
          maintenance_(options.folder, maintenance_hooks()),
          guests_(options.folder, logger()),
          fingerprint_(prepare_host_key(options.folder, guests_, log_)),
          door_(guests_, options.limits, options.open, logger(),
                std::bind_front(&Server::guest_list_failed, this)),
          orders_(options.folder, options.offer, guests_,
                  {std::bind_front(&Server::invitation_for_organiser, this),
                   std::bind_front(&Door::has_owner_called, &door_),
                   [this] { maintenance_.publish_roster(); }, logger()}),
          launcher_(std::move(words), options.folder),
          connections_(
              {guest_program, options.folder, shared_mark_, std::bind_front(&Server::answer, this),
               std::bind_front(&Server::introduce, this),
               std::bind_front(&hosted::Maintenance::guest_left, &maintenance_), logger()},
              door_, launcher_) {
        shared_mark_ = make_shared_mark(options.folder);
        guests_.prepare_to_host();
        if (!had_games_ && guests_.count() > 0) {
            log_.write("arcade.db was missing or empty, so the guests start without their games.");
        }
        if (const Status published = orders_.publish(); !published) {
            throw std::runtime_error(published.error().message);
        }
        guests_.set_wait(guest_list_patience);
    }

    void run() {
        if (options_.from_menu) {
            log_to_file(options_.folder);
        }
        owner_socket_.emplace(options_.folder);
        if (!options_.from_menu) {
            std::cout << to_string(invitation(output_is_journal())) << std::flush;
        }
        log_.open();
        if (!kernel_has_landlock()) {
            log_.write(without_landlock);
        }
        while (!stop_signals_.take()) {
            attend();
        }
        log_.write("Stopping.");
        listener_.reset();
        owner_socket_.reset();
        connections_.dismiss_all(host_stopped);
        maintenance_.tidy();
    }

private:
    Door::Log logger() { return std::bind_front(&Log::write, &log_); }

    hosted::MaintenanceHooks maintenance_hooks() {
        return {
            .roster = [this] { return roster(); },
            .find_player = [this](std::string_view typed) { return guests_.find_player(typed); },
            .log = logger(),
            .saving = std::bind_front(&SavingLog::report, &saving_, SavingLog::File::games),
            .file_replaced =
                [this] { expel([](const std::string&) { return true; }, wording::file_replaced); }};
    }

    [[nodiscard]] Invitation invitation(bool hides_code) {
        Invitation invitation{listener_->endpoint(), machine_addresses(), fingerprint_};
        if (!options_.open) {
            invitation.door_code = hides_code ? "see `arcade host code`" : guests_.door_code();
        }
        return invitation;
    }

    std::string invitation_for_organiser() {
        std::string text = for_organiser(invitation(false));
        if (const int wanted = options_.endpoint.port;
            wanted != 0 && wanted != listener_->endpoint().port) {
            text += fmt::format(" Port {} was not free.", wanted);
        }
        return text + (kernel_has_landlock()
                           ? ""
                           : " Without Landlock, this system confines guests less well.");
    }

    /// Sleeps until there is something to do, and does it.
    void attend() {
        enum Entry { signals, games, notifications, clients, owner, connections };
        const bool accepting = Clock::now() >= accept_after_;
        std::array entries{stop_signals_.poll_entry(),
                           pollfd{maintenance_.can_wait() ? -1 : maintenance_.descriptor(), POLLIN},
                           lock_.poll_entry(),
                           accepting ? listener_->poll_entry() : pollfd{-1},
                           owner_socket_->poll_entry(),
                           connections_.poll_entry()};
        poll_until(entries, std::min({maintenance_due(), connections_.deadline(),
                                      retry_guest_list_at_, accepting ? never : accept_after_}));

        // Before any request, so that nobody who has just been shut out is served once more.
        if (entries[notifications].revents != 0) {
            const std::vector<std::string> players = lock_.take_notifications();
            expel(
                [&](const std::string& player) { return std::ranges::count(players, player) > 0; },
                wording::ticket_replaced);
            maintenance_.publish_roster();
        }
        if (entries[connections].revents != 0 || connections_.deadline() <= Clock::now()) {
            connections_.attend();
        }
        if (entries[games].revents != 0 || maintenance_.timeout() == 0) {
            maintenance_.run();
        }
        if (Clock::now() >= retry_guest_list_at_) {
            retry_guest_list();
        }
        if (entries[clients].revents != 0) {
            accept_client();
        }
        if (entries[owner].revents != 0) {
            accept_owner();
        }
    }

    [[nodiscard]] Time maintenance_due() const {
        const int timeout = maintenance_.timeout();
        return timeout < 0 ? never : Clock::now() + std::chrono::milliseconds(timeout);
    }

    /// Reading it is also what enforces the bans, and renews the bulletin.
    std::optional<hosted::Roster> roster() {
        try {
            roster_ = guests_.roster();
            if (const Status published = orders_.publish(); !published) {
                log_.write(published.error().message);
            }
        } catch (const GuestFileError& failure) {
            guest_list_failed(failure);
            return std::nullopt;
        }
        expel(
            [this](const std::string& player) {
                return roster_.contains(player) && roster_.at(player);
            },
            wording::banned);
        return roster_;
    }

    /// A newcomer's arcade must find the challenges that were made to their name.
    void introduce(const std::string& player) {
        if (roster_.try_emplace(player, false).second) {
            maintenance_.add_player(player);
        }
    }

    void expel(const std::function<bool(const std::string&)>& is_unwanted,
               std::string_view reason) {
        for (const VisitorId visitor : door_.expel(is_unwanted, reason)) {
            connections_.dismiss(visitor, reason);
        }
    }

    Result<std::string> answer(VisitorId visitor, const Message& request) {
        try {
            return answer_guest(guests_, orders_, door_.player_of(visitor).value(),
                                door_.is_owner(visitor), request);
        } catch (const GuestFileError& failure) {
            guest_list_failed(failure);
            return Error{wording::cannot_keep(failure.fault)};
        }
    }

    void guest_list_failed(const GuestFileError& failure) {
        saving_.report(SavingLog::File::guests, failure.fault, failure.what());
        // A lock that has outlasted one wait would hold everybody up at each.
        guests_.set_wait({});
        retry_guest_list_at_ = Clock::now() + std::chrono::seconds(1);
    }

    void retry_guest_list() {
        try {
            guests_.try_writing();
            door_.note_connections();
            if (saving_.fault_of(SavingLog::File::guests) == store::Fault::disk_full &&
                !has_room(options_.folder)) {
                throw GuestFileError(store::Fault::disk_full, "the disk is full");
            }
        } catch (const GuestFileError& failure) {
            guest_list_failed(failure);
            return;
        }
        saving_.report(SavingLog::File::guests, store::Fault::none);
        guests_.set_wait(guest_list_patience);
        retry_guest_list_at_ = never;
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

    void accept_owner() {
        std::optional<OwnerSocket::Call> call = owner_socket_->accept();
        if (!call) {
            return;
        }
        const Status done = serve_owner(*call);
        // One who has joined has had their answer, and the link has gone with them.
        if (call->link) {
            send_message(call->link.get(),
                         static_cast<char>(done ? Verdict::yes : Verdict::dismiss),
                         done ? std::to_string(door_.guest_count()) : done.error().message);
        }
    }

    Status serve_owner(OwnerSocket::Call& call) {
        try {
            switch (static_cast<OwnerRequest>(call.request.tag)) {
                case OwnerRequest::say:
                    return orders_.announce({}, call.request.text);
                case OwnerRequest::count:
                    return {};
                case OwnerRequest::join:
                    return connections_.add_owner(call.link, call.request);
            }
        } catch (const GuestFileError& failure) {
            guest_list_failed(failure);
            return Error{wording::cannot_keep(failure.fault)};
        }
        return Error{"The host takes no such request."};
    }

    const Options& options_;
    SignalQueue stop_signals_{signals_that_stop()};
    Log log_;
    SavingLog saving_{logger()};
    bool had_games_ = has_contents(options_.folder + "/arcade.db");
    HostLock lock_;
    std::optional<Listener> listener_;
    /// It is closed after the file is.
    Descriptor shared_mark_;
    hosted::Maintenance maintenance_;
    GuestList guests_;
    std::string fingerprint_;
    Door door_;
    Orders orders_;
    Launcher launcher_;
    Connections connections_;
    std::optional<OwnerSocket> owner_socket_;
    /// As it was last read.
    hosted::Roster roster_;
    Time retry_guest_list_at_ = never;
    Time accept_after_;
};

}  // namespace

void serve(const Options& options, const std::string& guest_program,
           std::vector<std::string> words) {
    // A closed socket is then an error like any other, and not the end.
    std::signal(SIGPIPE, SIG_IGN);
    // If this were inherited as ignored, children would leave no exit status.
    std::signal(SIGCHLD, SIG_DFL);
    if (options.from_menu) {
        // Even if the owner's program is killed, the guests get their terminals back.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    }
    raise_descriptor_limit();
    prepare_host_folder(options.folder);
    Server(options, guest_program, std::move(words)).run();
}

}  // namespace arcade::host
