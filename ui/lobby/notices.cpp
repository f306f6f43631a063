#include "ui/lobby/notices.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

bool is_to_guest(const Challenge& challenge, const Hub& hub) {
    return challenge.challenger != hub.player() && !challenge.opponent.empty();
}

/// Another player who is in that room now, if there is one.
std::string other_player_in(Hub& hub, GameId room) {
    for (const Guest& guest : hub.guests_in(room)) {
        if (guest.where.place == Place::playing && guest.name != hub.player()) {
            return guest.name;
        }
    }
    return {};
}

}  // namespace

std::string describe(const MissedResult& missed) {
    if (missed.result == GameResult::draw) {
        return "You tied with " + missed.opponent;
    }
    return (missed.result == GameResult::win ? "You beat " : "You lost to ") + missed.opponent;
}

const std::string& Notices::banner() {
    if (banner_news_.has_news(hub_)) {
        banner_ = find_banner();
    }
    return banner_;
}

std::string Notices::take_new_banner() {
    std::string current = banner();
    // Whoever challenges again and again must not be able to fill the guest's screen.
    const std::string sender = current.substr(0, current.find(':'));
    const bool too_soon = sender == last_sender_ && hub_.now() < last_told_ + minute;
    if (std::exchange(banner_taken_, current) == current || current.empty() || too_soon) {
        return {};
    }
    last_sender_ = sender;
    last_told_ = hub_.now();
    return current;
}

const std::string& Notices::home_note() {
    if (home_news_.has_news(hub_)) {
        home_note_ = find_home_note();
    }
    return home_note_;
}

const Status& Notices::may_use_solver() {
    if (solver_news_.has_news(hub_)) {
        solver_ = check_solver();
    }
    return solver_;
}

std::string Notices::find_banner() const {
    const Location where = hub_.location();
    const std::string_view advice = where.place == Place::lobby ? "" : " Go to Friends.";
    for (const RoomListing& room : hub_.rooms_of(hub_.player())) {
        if (room.to_move == hub_.player() && room.id != where.room) {
            if (const std::string other = other_player_in(hub_, room.id); !other.empty()) {
                return fmt::format("{} is waiting for your move.{}", other, advice);
            }
        }
    }
    for (const Challenge& challenge : hub_.challenges()) {
        // A rematch is offered in the room itself.
        if (is_to_guest(challenge, hub_) && challenge.challenger_is_here &&
            (where.room == no_room || other_player_in(hub_, where.room) != challenge.challenger)) {
            return fmt::format("{} challenges you: {}.{}", challenge.challenger,
                               challenge.terms.description(), advice);
        }
    }
    // A result can wait for the end of a game.
    if (where.place == Place::home || where.place == Place::waiting) {
        if (const std::vector<MissedResult> missed = hub_.missed_results(); !missed.empty()) {
            return fmt::format("{} while you were away.{}", describe(missed.front()), advice);
        }
    }
    return {};
}

std::string Notices::find_home_note() const {
    const std::vector<RoomListing> rooms = hub_.rooms_of(hub_.player());
    if (std::ranges::count(rooms, hub_.player(), &RoomListing::to_move) > 0) {
        return "your move";
    }
    const auto challenges = std::ranges::count_if(
        hub_.challenges(),
        [&](const Challenge& challenge) { return is_to_guest(challenge, hub_); });
    if (challenges > 0) {
        return counted(challenges, "challenge");
    }
    if (const std::vector<MissedResult> missed = hub_.missed_results(); !missed.empty()) {
        return counted(std::ssize(missed), "result");
    }
    const int others = hub_.guest_count() - 1;
    return others > 0 ? counted(others, "other") + " here" : "";
}

Status Notices::check_solver() const {
    for (const RoomListing& room : hub_.rooms_of(hub_.player())) {
        const Result<Pairing> pairing = Pairing::decode(room.kind, room.options);
        if (!pairing || !pairing->terms.rated) {
            continue;
        }
        // An opponent who never returns, and so never runs out of time, must not close it for ever.
        if ((room.clock_runs && pairing->terms.time.kind == TimeControl::Kind::clock) ||
            std::ranges::count(hub_.guests_in(room.id), Place::playing,
                               [](const Guest& guest) { return guest.where.place; }) > 0) {
            return Error{
                fmt::format("The solver is closed while you are in a rated match with {}.",
                            pairing->players[pairing->players[0] == hub_.player() ? 1 : 0])};
        }
    }
    return {};
}

}  // namespace arcade::hosted
