#include "app/host/door/door.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "app/host/door/wording.hpp"

namespace arcade::host {
namespace {

/// Telling someone why they are refused takes a process and a key exchange.
constexpr int most_refusals_at_once = 32;

}  // namespace

Door::Door(GuestList& guests, const Limits& limits, bool open, Log log)
    : guests_(guests),
      limits_(limits),
      open_(open),
      log_(std::move(log)),
      wrong_answers_(limits.wrong_answers),
      new_names_({limits.per_address, Clock::duration(std::chrono::days(1)) / limits.per_address}) {
    guests_.note_nobody_connected();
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
    } catch (const std::runtime_error& failure) {
        log_(fmt::format("The list of guests cannot be used: {}", failure.what()));
        reply = {Verdict::dismiss, "The host has trouble with its files. Please try again later."};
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
        note_connections(*visitor.name);
        log_(fmt::format("{} left.", visitor.name->spelling()));
    }
}

std::vector<VisitorId> Door::banned_visitors() const {
    std::vector<VisitorId> banned;
    for (const auto& [id, visitor] : visitors_) {
        if (visitor.is_in() && guests_.find(*visitor.name).value_or(Guest{}).banned) {
            banned.push_back(id);
        }
    }
    return banned;
}

std::vector<VisitorId> Door::visitors_called(std::string_view key) const {
    std::vector<VisitorId> called;
    for (const auto& [id, visitor] : visitors_) {
        if (visitor.is_in() && visitor.name->key() == key) {
            called.push_back(id);
        }
    }
    return called;
}

int Door::count(const std::function<bool(const Visitor&)>& counts) const {
    return static_cast<int>(
        std::ranges::count_if(visitors_, [&](const auto& entry) { return counts(entry.second); }));
}

bool Door::is_exempt(const Address& address) const {
    return limits_.exempt_loopback && address.is_loopback();
}

void Door::note_connections(const Name& name) {
    const int connections =
        count([&](const Visitor& one) { return one.stage == Stage::playing && one.name == name; });
    try {
        guests_.note_connections(name, connections);
    } catch (const std::runtime_error& failure) {
        // It serves only `arcade host guests`, and is no reason to keep anyone out.
        log_(fmt::format("The list of guests cannot be written: {}", failure.what()));
    }
}

}  // namespace arcade::host
