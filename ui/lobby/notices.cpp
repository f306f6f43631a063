#include "ui/lobby/notices.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

constexpr std::string_view challenges_you = " challenges you";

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

/// For a game of a live tournament that the guest has yet to enter, by any connection.
std::string call_to(Hub& hub, const RoomListing& room) {
    const Result<Pairing> pairing = Pairing::decode(room.kind, room.options);
    if (!pairing || pairing->tournament.empty() ||
        pairing->terms.time.kind == TimeControl::Kind::days ||
        std::ranges::count(hub.guests_in(room.id), hub.player(), &Guest::name) > 0) {
        return {};
    }
    return fmt::format("{}: your game against {} is ready.", pairing->tournament,
                       pairing->players[pairing->players[0] == hub.player() ? 1 : 0]);
}

}  // namespace

std::string describe(const MissedResult& missed) {
    switch (missed.outcome) {
        case MissedResult::Outcome::won:
            return "You beat " + missed.opponent;
        case MissedResult::Outcome::lost:
            return "You lost to " + missed.opponent;
        case MissedResult::Outcome::aborted:
            return "Your match with " + missed.opponent + " was aborted";
        case MissedResult::Outcome::given_a_deadline:
            return "Your match with " + missed.opponent + " was given 14 days a move";
        case MissedResult::Outcome::absent:
            return "You forfeited your game with " + missed.opponent;
        case MissedResult::Outcome::opponent_absent:
            return missed.opponent + " forfeited your game";
        case MissedResult::Outcome::tied:
            break;
    }
    return "You tied with " + missed.opponent;
}

std::string who_opens(const Challenge& challenge, const std::string& player) {
    if (challenge.opener == Opener::by_turns) {
        return "opening by turns";
    }
    const bool is_own = challenge.challenger == player;
    if (is_own == (challenge.opener == Opener::challenger)) {
        return "you open";
    }
    const std::string& opener = is_own ? challenge.opponent : challenge.challenger;
    return opener.empty() ? "they open" : opener + " opens";
}

const std::string& Notices::banner() {
    if (banner_news_.has_news_apart_from_moves(hub_)) {
        banner_ = find_banner();
    }
    return banner_;
}

std::string Notices::take_new_banner() {
    std::string current = banner();
    // Whoever challenges again and again must not be able to fill the guest's screen.
    const std::string sender = current.substr(0, current.find(':'));
    const bool too_soon = sender == last_sender_ &&
                          sender.find(challenges_you) != std::string::npos &&
                          hub_.now() < last_told_ + minute;
    if (std::exchange(banner_taken_, current) == current || current.empty() || too_soon) {
        return {};
    }
    last_sender_ = sender;
    last_told_ = hub_.now();
    return current;
}

std::vector<std::string> Notices::take_announcements() {
    std::vector<std::string> lines;
    for (const Announcement& announcement : hub_.bulletin().announcements) {
        if (announcement.number > last_announcement_) {
            last_announcement_ = announcement.number;
            lines.push_back(announcement.line());
        }
    }
    return lines;
}

const std::string& Notices::home_note() {
    if (home_news_.has_news(hub_)) {
        home_note_ = find_home_note();
    }
    return home_note_;
}

std::string Notices::find_banner() const {
    const Location where = hub_.location();
    const std::string_view advice = where.place == Place::lobby ? "" : " Go to Friends.";
    const std::vector<RoomListing> rooms = hub_.rooms_of(hub_.player());
    for (const RoomListing& room : rooms) {
        if (const std::string call = call_to(hub_, room); !call.empty()) {
            // From a room, they may well be on their way.
            return call + std::string(where.room == no_room ? advice : "");
        }
    }
    for (const RoomListing& room : rooms) {
        // A projector may be signed in as one of the players.
        const bool is_there =
            room.options.contains("tournament") &&
            std::ranges::count(hub_.guests_in(room.id), hub_.player(), &Guest::name) > 0;
        if (room.to_move == hub_.player() && room.id != where.room && !is_there) {
            if (const std::string other = other_player_in(hub_, room.id); !other.empty()) {
                return fmt::format("{} is waiting for your move.{}", other, advice);
            }
        }
    }
    for (const Challenge& challenge : hub_.challenges()) {
        // A rematch is offered in the room itself.
        if (is_to_guest(challenge, hub_) && challenge.challenger_is_here &&
            (where.room == no_room || other_player_in(hub_, where.room) != challenge.challenger)) {
            return fmt::format("{}{}: {}, {}.{}", challenge.challenger, challenges_you,
                               challenge.terms.description(), who_opens(challenge, hub_.player()),
                               advice);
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
    if (std::ranges::any_of(rooms,
                            [&](const auto& room) { return !call_to(hub_, room).empty(); })) {
        return "your game";
    }
    const auto challenges = std::ranges::count_if(
        hub_.challenges(),
        [&](const Challenge& challenge) { return is_to_guest(challenge, hub_); });
    if (challenges > 0) {
        return counted(challenges, "challenge");
    }
    if (const std::vector<MissedResult> missed = hub_.missed_results(); !missed.empty()) {
        const bool is_result = missed.front().outcome != MissedResult::Outcome::given_a_deadline;
        return is_result ? counted(std::ssize(missed), "result") : "a new deadline";
    }
    const int others = hub_.guest_count() - 1;
    return others > 0 ? counted(others, "other") + " here" : "";
}

}  // namespace arcade::hosted
