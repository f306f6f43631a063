#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "engine/hosted/occupants.hpp"
#include "engine/hosted/room.hpp"
#include "engine/hosted/shared_table.hpp"

namespace arcade::hosted {

/// Plays the move from the guest's own seat. A newcomer's is the next, until somebody else takes
/// it.
template <class Table>
Status play_as_guest(Room<Table>& room, typename Table::Move move) {
    const auto own_seat = [&] { return room.game().seating().seat_for(room.hub().player()); };
    if (move.kind == Table::Move::Kind::sit &&
        room.game().sits_too_often(own_seat(), room.hub().now())) {
        return Error{"You have sat down here " + std::to_string(limits::sittings_a_minute) +
                     " times in a minute. Wait a little."};
    }
    for (;;) {
        if (Status opened = own_seat() == room.seat() ? Status{} : room.reopen(); !opened) {
            return opened;
        }
        move.seat = room.seat();
        if (Status played = room.play(move); played || own_seat() == move.seat) {
            return played;
        }
    }
}

/// A shared table as one guest, seated or watching, takes part in it. What the guest has been shown
/// follows the table a move at a time, so that each can be animated or told.
template <class Table>
class TableRoom {
public:
    using Move = typename Table::Move;

    /// The title is the game's, for the lobby.
    [[nodiscard]] static Result<TableRoom> enter(Hub& hub, GameId id, const std::string& title) {
        return Room<Table>::enter(hub, id).map(
            [&](auto room) { return TableRoom(std::move(room), title); });
    }

    [[nodiscard]] Hub& hub() const { return room_->hub(); }
    [[nodiscard]] GameId id() const { return room_->id(); }
    [[nodiscard]] const Table& shown() const { return shown_; }
    [[nodiscard]] const Occupants& occupants() const { return occupants_; }

    /// Whether or not the guest has ever sat down.
    [[nodiscard]] Seat seat() const { return shown_.seating().seat_for(hub().player()); }
    [[nodiscard]] bool is_seated() const { return shown_.seating().is_seated(seat()); }
    [[nodiscard]] bool is_awaited() const { return shown_.awaits(seat()); }
    /// Seated, but not looking at the table.
    [[nodiscard]] bool is_away(Seat other) const {
        return other != seat() && !occupants_.is_playing(shown_.seating().name(other));
    }

    /// Until the table goes on without whoever it waits for.
    [[nodiscard]] std::optional<Millis> time_left() const {
        const std::optional<Millis> deadline = shown_.deadline();
        return deadline ? std::optional(std::max<Millis>(*deadline - hub().now(), 0))
                        : std::nullopt;
    }

    /// Looks for news, and returns how many moves are still to be shown.
    std::size_t refresh() {
        for (Move& move : room_->take_moves()) {
            unshown_.push_back(std::move(move));
        }
        occupants_.refresh();
        return unshown_.size();
    }

    /// Brings `shown` on by one move, if there is one.
    std::optional<Move> show_next() {
        if (refresh() == 0) {
            return std::nullopt;
        }
        const bool was_seated = is_seated();
        Move move = std::move(unshown_.front());
        unshown_.pop_front();
        // The room's own copy has already taken it.
        static_cast<void>(shown_.play(move));
        if (is_seated() != was_seated) {
            announce_presence();
        }
        return move;
    }

    Status play(const typename Table::Play& play) { return make({.play = play}); }
    Status sit() { return make({.kind = Move::Kind::sit, .name = hub().player()}); }
    Status leave() { return make({.kind = Move::Kind::leave}); }

private:
    TableRoom(std::unique_ptr<Room<Table>> room, std::string title)
        : room_(std::move(room)),
          shown_(room_->game()),
          title_(std::move(title)),
          occupants_(hub(), id()) {
        announce_presence();
        occupants_.refresh();
    }

    void announce_presence() {
        presence_ =
            hub().enter_location({is_seated() ? Place::playing : Place::watching, title_, id()});
    }

    Status make(Move move) { return play_as_guest(*room_, std::move(move)); }

    std::unique_ptr<Room<Table>> room_;
    Table shown_;
    std::deque<Move> unshown_;
    std::string title_;
    Occupants occupants_;
    std::unique_ptr<Presence> presence_;
};

template <class Table>
Status sit_at(Hub& hub, GameId id) {
    const auto room = Room<Table>::enter(hub, id);
    return room ? play_as_guest(**room, {.kind = Table::Move::Kind::sit, .name = hub.player()})
                : room.error();
}

/// A new table, with the guest at it.
template <class Table>
Result<GameId> open_table(Hub& hub, const typename Table::Options& options) {
    Result<GameId> id = hub.open_table(Table::kind, Table::encode(options));
    const Status sat = id ? sit_at<Table>(hub, *id) : id.error();
    return sat ? id : sat.error();
}

/// The table of that game at which the guest has a seat. One at which they are alone between rounds
/// is given up if there is company elsewhere, or two friends might never meet.
template <class Table>
std::optional<GameId> table_to_return_to(Hub& hub) {
    const auto is_ours = [](const RoomListing& room) {
        return room.is_table() && room.kind == Table::kind;
    };
    const std::vector<RoomListing> rooms = hub.rooms_of(hub.player());
    const auto own = std::ranges::find_if(rooms, is_ours);
    if (own == rooms.end()) {
        return std::nullopt;
    }
    const auto has_company = [&](const RoomListing& room) {
        return is_ours(room) && room.id != own->id && room.free_seats > 0;
    };
    constexpr int looked_at = 20;
    if (own->players.size() == 1 && std::ranges::any_of(hub.busy_rooms(looked_at), has_company)) {
        const auto room = Room<Table>::enter(hub, own->id);
        if (room && play_as_guest(**room, {.kind = Table::Move::Kind::leave})) {
            return std::nullopt;
        }
    }
    return own->id;
}

/// The guest's own table, or else a free seat at one with company, or else a new one.
template <class Table>
Result<GameId> join_table(Hub& hub) {
    // A crowd that arrives at once is shown the same free seat, and all but one must look again.
    constexpr int tries = 200;
    Status sat;
    std::optional<GameId> refused_at;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (const std::optional<GameId> own = table_to_return_to<Table>(hub)) {
            return *own;
        }
        Result<GameId> id = hub.find_table(Table::kind, Table::encode(typename Table::Options{}));
        sat = id ? sit_at<Table>(hub, *id) : Status{};
        if (sat) {
            return id;
        }
        // It is offered again only if the seat was free, and the refusal was of this guest.
        if (std::exchange(refused_at, *id) == *id) {
            break;
        }
    }
    return sat.error();
}

}  // namespace arcade::hosted
