#include "app/host/server/administration.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <stdexcept>

#include <fmt/format.h>
#include <sys/stat.h>

#include "app/host/accounts/guest_list.hpp"
#include "app/host/backup/backup.hpp"
#include "app/host/backup/folder_owner.hpp"
#include "app/host/command/ask_host.hpp"
#include "app/host/system/host_folder.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

std::string status_of(const Guest& guest, bool host_runs) {
    if (guest.banned) {
        return "banned";
    }
    return host_runs && guest.connections > 0 ? "connected" : "away";
}

void list_guests(const std::vector<Guest>& guests, bool host_runs, std::ostream& out) {
    if (guests.empty()) {
        out << "Nobody has a name here yet.\n";
        return;
    }
    int width = width_of("Name");
    for (const Guest& guest : guests) {
        width = std::max(width, width_of(guest.player));
    }
    const auto row = [&](std::string_view name, const auto&... others) {
        out << printable(name) << std::string(width - width_of(name), ' ')
            << fmt::format("  {:<9}  {:>4}  {}\n", others...);
    };
    row("Name", "Status", "Keys", "Last seen");
    for (const Guest& guest : guests) {
        row(guest.player, status_of(guest, host_runs), guest.keys,
            guest.last_seen + (guest.organiser ? "  (organiser)" : "") +
                (guest.muted ? "  (muted)" : "") + (guest.has_ticket ? "" : "  (has no ticket)"));
    }
}

void act_on_guest(const Options& options, GuestList& guests, std::ostream& out) {
    const std::vector<std::string> players = guests.players_called(trim(options.name));
    if (players.empty()) {
        throw std::runtime_error(
            fmt::format("Nobody here is called {}. `arcade host guests` lists the names.",
                        quote(options.name)));
    }
    const std::string& player = players.front();
    if (options.action == Action::ticket) {
        out << guests.reset_credentials(player) << '\n';
        // Whoever had got in could otherwise stay, and replace the new ticket in Settings.
        notify_host(options.folder, player);
        return;
    }
    if (options.action == Action::organiser) {
        guests.set_organiser(player, !options.remove);
        notify_host(options.folder);
        out << player << (options.remove ? " is not an organiser.\n" : " is an organiser.\n");
        return;
    }
    const bool bans = options.action == Action::ban;
    guests.set_banned(player, bans);
    notify_host(options.folder);
    out << player << (bans ? " is banned.\n" : " may come in again.\n");
}

void announce(const Options& options, std::ostream& out) {
    const Result<HostAnswer> answer = ask_host(options.folder, OwnerRequest::say, options.name);
    if (!answer) {
        throw std::runtime_error(answer.error().message);
    }
    out << "Announced to " << counted(parse_integer(answer->text).value_or(0), "guest") << ".\n";
}

}  // namespace

void administer(const Options& options, std::ostream& out) {
    umask(S_IRWXG | S_IRWXO);
    if (options.action == Action::restore) {
        out << restore_backup(options.name, options.folder) << '\n';
        return;
    }
    if (options.action == Action::say) {
        announce(options, out);
        return;
    }
    const ActingAs owner(runner_of(options.folder));
    // The code may be wanted before the first run. The rest must not make a mistyped folder.
    if (options.action == Action::code && !std::filesystem::exists(options.folder)) {
        prepare_host_folder(options.folder);
    }
    if (!std::filesystem::exists(options.folder)) {
        if (options.action != Action::guests) {
            throw std::runtime_error(fmt::format(
                "No arcade has been hosted in {}. Is --data-dir right?", options.folder));
        }
        list_guests({}, false, out);
        return;
    }
    // A running host then looks at its list of guests, and lets go of one that has been emptied.
    notify_host(options.folder);
    if (options.action == Action::backup) {
        out << make_backup(options.folder, options.name) << '\n';
        return;
    }
    GuestList guests(options.folder, [](std::string_view line) {
        std::cerr << "arcade: " << printable(line) << '\n';
    });
    if (options.action == Action::code) {
        out << (options.new_code ? guests.replace_door_code() : guests.door_code()) << '\n';
    } else if (options.action == Action::guests) {
        list_guests(guests.everyone(), host_is_running(options.folder), out);
    } else {
        act_on_guest(options, guests, out);
    }
}

}  // namespace arcade::host
