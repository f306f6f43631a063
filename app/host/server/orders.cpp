#include "app/host/server/orders.hpp"

#include <system_error>

#include <fmt/format.h>

#include "app/host/hub/bulletin_file.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/chat.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::host {

using hosted::Order;

Orders::Orders(std::string host_folder, hosted::Offer offer, GuestList& guests, OrderHooks hooks)
    : folder_(std::move(host_folder)),
      guests_(guests),
      hooks_(std::move(hooks)),
      bulletin_{std::move(offer)} {}

Result<std::string> Orders::obey(const std::string& player, bool from_owner,
                                 std::string_view request) {
    if (!from_owner && !guests_.find(player).value_or(Guest{}).organiser) {
        return Error{"Only an organiser can do that."};
    }
    const auto order = static_cast<Order>(request.empty() ? '\0' : request.front());
    switch (order) {
        case Order::invitation:
            return hooks_.invitation();
        case Order::announce: {
            const Status made = announce(player, request.substr(1));
            return made ? Result<std::string>("") : made.error();
        }
        case Order::mute:
        case Order::unmute:
        case Order::remove:
        case Order::readmit:
            return discipline(player, order, trim(request.substr(1)));
    }
    return Error{"The host takes no such order."};
}

Status Orders::announce(const std::string& speaker, std::string_view typed) {
    // Enough for a guest whose arcade was busy to catch up on.
    constexpr std::size_t most_kept = 10;
    const Result<std::string> text = hosted::chat_text(typed);
    if (!text) {
        return trim(typed).empty()
                   ? text.error()
                   : Error{fmt::format(
                         "That was not sent: an announcement has at most {} characters.",
                         hosted::limits::chat_length)};
    }
    std::vector<hosted::Announcement>& all = bulletin_.announcements;
    all.push_back({hosted::bulletin_file::next_number(bulletin_), speaker, *text});
    if (all.size() > most_kept) {
        all.erase(all.begin());
    }
    Status published = tell_guests();
    if (published) {
        hooks_.log(all.back().line());
    } else {
        all.pop_back();
    }
    return published;
}

Status Orders::publish() {
    const std::vector<Guest> marked = guests_.marked();
    const auto those_who_are = [&](bool Guest::* mark) {
        std::set<std::string> players;
        for (const Guest& guest : marked) {
            if (guest.*mark) {
                players.insert(guest.player);
            }
        }
        return players;
    };
    bulletin_.organisers = those_who_are(&Guest::organiser);
    bulletin_.muted = those_who_are(&Guest::muted);
    bulletin_.removed = those_who_are(&Guest::banned);
    return tell_guests();
}

Status Orders::tell_guests() const {
    try {
        hosted::bulletin_file::publish(folder_, bulletin_);
        return {};
    } catch (const std::system_error& failure) {
        return Error{std::string(failure.what()) + "."};
    }
}

Result<std::string> Orders::discipline(const std::string& organiser, Order order,
                                       std::string_view name) {
    const std::vector<std::string> players = guests_.players_called(name);
    if (players.empty()) {
        return Error{name.empty() ? "Say whom, by name."
                                  : fmt::format("Nobody here is called {}.", quote(name))};
    }
    const std::string& player = players.front();
    const bool restricts = order == Order::mute || order == Order::remove;
    if (restricts &&
        (guests_.find(player).value_or(Guest{}).organiser || hooks_.is_owner(player))) {
        return Error{player + " is an organiser, and cannot be muted or removed."};
    }
    std::string done;
    if (order == Order::mute || order == Order::unmute) {
        guests_.set_muted(player, restricts);
        done = player + (restricts ? " is muted" : " may chat again");
    } else {
        guests_.set_banned(player, restricts);
        hooks_.bans_changed();
        done = player + (restricts ? " is removed" : " may come in again");
    }
    hooks_.log(fmt::format("{}, by order of {}.", done, organiser));
    const Status published = publish();
    return published ? Result(done + ".") : published.error();
}

}  // namespace arcade::host
