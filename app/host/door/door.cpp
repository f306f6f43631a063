#include "app/host/door/door.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/host/door/wording.hpp"

namespace arcade::host {
namespace {

/// Telling someone why they are refused takes a process and a key exchange.
constexpr int most_refusals_at_once = 32;

}  // namespace

Door::Door(GuestList& guests, const Limits& limits, bool open, Log log, Failed failed)
    : guests_(guests),
      limits_(limits),
      open_(open),
      log_(std::move(log)),
      failed_(std::move(failed)),
      wrong_answers_(limits.wrong_answers),
      new_names_({limits.per_address, Clock::duration(std::chrono::days(1)) / limits.per_address}) {
}

std::optional<Door::Arrival> Door::arrive(const Address& address) {
    const auto is_refused = [](const Visitor& one) { return one.stage == Stage::refused; };
    const auto is_unfinished = [](const Visitor& one) { return one.stage < Stage::playing; };
    const auto is_neighbour = [&](const Visitor& one) {
        return !is_refused(one) && one.address.network() == address.network();
    };

    Arrival arrival{VisitorId{++arrivals_}};
    Visitor visitor{address};
    if (!is_exempt(address) && count(is_neighbour) >= limits_.per_address) {
        if (count(is_refused) >= most_refusals_at_once) {
            return std::nullopt;
        }
        visitor.stage = Stage::refused;
        visitor.message = wording::crowded_address;
    } else if (count(is_unfinished) >= limits_.unfinished_logins) {
        // Refusing the newest instead would let idle sockets keep everybody out.
        auto& [id, oldest] = *std::ranges::find_if(
            visitors_, [&](const auto& entry) { return is_unfinished(entry.second); });
        oldest.stage = Stage::refused;
        oldest.message = wording::crowded_door;
        arrival.displaced = id;
    }
    visitors_.emplace(arrival.visitor, std::move(visitor));
    return arrival;
}

Reply Door::answer(VisitorId id, const Request& request, Time now) {
    Visitor& visitor = visitors_.at(id);
    Reply reply;
    try {
        reply = take_step(visitor, request, now);
    } catch (const GuestFileError& failure) {
        failed_(failure);
        reply = {Verdict::dismiss, wording::cannot_keep(failure.fault)};
    }
    if (reply.verdict == Verdict::dismiss && visitor.stage != Stage::playing) {
        visitor.stage = Stage::refused;
        visitor.message = reply.text;
        log_(fmt::format("Refused {} from {}: {}",
                         visitor.name ? visitor.name->spelling() : "a visitor",
                         visitor.address.text(), reply.text));
    }
    return reply;
}

void Door::leave(VisitorId id) {
    const Visitor visitor = std::move(visitors_.extract(id).mapped());
    if (visitor.stage == Stage::playing) {
        note_connections_of(visitor.player);
        log_(fmt::format("{} left.", visitor.player));
    }
}

std::optional<std::string> Door::player_of(VisitorId id) const {
    const Visitor& visitor = visitors_.at(id);
    return visitor.stage == Stage::playing ? std::optional(visitor.player) : std::nullopt;
}

bool Door::has_owner_called(const std::string& player) const {
    return count([&](const Visitor& one) { return one.is_owner && one.player == player; }) > 0;
}

int Door::guest_count() const {
    std::set<std::string_view> players;
    for (const auto& [id, visitor] : visitors_) {
        if (visitor.stage == Stage::playing && !visitor.is_owner) {
            players.insert(visitor.player);
        }
    }
    return static_cast<int>(players.size());
}

std::vector<VisitorId> Door::expel(const std::function<bool(const std::string&)>& is_unwanted,
                                   std::string_view reason) {
    std::vector<VisitorId> expelled;
    for (auto& [id, visitor] : visitors_) {
        if (visitor.is_in() && is_unwanted(visitor.player)) {
            expelled.push_back(id);
            visitor.stage = visitor.stage == Stage::playing ? Stage::playing : Stage::refused;
            visitor.message = reason;
        }
    }
    return expelled;
}

int Door::count(const std::function<bool(const Visitor&)>& counts) const {
    return static_cast<int>(
        std::ranges::count_if(visitors_, [&](const auto& entry) { return counts(entry.second); }));
}

bool Door::is_exempt(const Address& address) const {
    return limits_.exempt_loopback && address.is_loopback();
}

void Door::note_connections() {
    for (auto player = unnoted_.begin(); player != unnoted_.end();
         player = unnoted_.erase(player)) {
        guests_.note_connections(*player, count([&](const Visitor& one) {
            return one.stage == Stage::playing && one.player == *player;
        }));
    }
}

void Door::note_connections_of(const std::string& player) {
    unnoted_.insert(player);
    try {
        note_connections();
    } catch (const GuestFileError& failure) {
        // It serves only `arcade host guests`, and is no reason to keep anyone out.
        failed_(failure);
    }
}

}  // namespace arcade::host
