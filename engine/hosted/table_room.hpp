#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "engine/hosted/occupants.hpp"
#include "engine/hosted/room.hpp"
#include "engine/hosted/table_game.hpp"

namespace arcade::hosted {

/// It does not replay the record, which at an open table may be long.
[[nodiscard]] inline bool holds_contest(Hub& hub, GameId room) {
    return is_contest(hub.record(room).options);
}

/// Plays the move from the guest's own seat. A newcomer's is the next, until somebody else takes
/// it.
template <class Game>
Status play_as_guest(Room<Game>& room, typename Game::Move move) {
    const auto own_seat = [&] { return room.game().seating().seat_for(room.hub().player()); };
    if (move.kind == TableMoveKind::sit) {
        move.name = room.hub().player();
        if (Status allowed = room.game().check_sitting(own_seat(), room.hub().now()); !allowed) {
            return allowed;
        }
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
template <class AnyKind>
class TableRoom {
public:
    using Game = GameOf<AnyKind>;
    using Table = AnyTable<typename Game::GameRounds>;
    using Move = typename Table::Move;

    /// The title is the game's, for the lobby. The index is of one of a contest's tables.
    [[nodiscard]] static Result<TableRoom> enter(Hub& hub, GameId id, const std::string& title,
                                                 int index = 0) {
        return Room<Game>::enter(hub, id).map(
            [&](auto room) { return TableRoom(std::move(room), title, index); });
    }

    [[nodiscard]] Hub& hub() const { return room_->hub(); }
    [[nodiscard]] GameId id() const { return room_->id(); }
    [[nodiscard]] const Table& shown() const { return shown_.table(index_); }
    [[nodiscard]] const Occupants& occupants() const { return occupants_; }

    /// Whether or not the guest has ever sat down.
    [[nodiscard]] Seat seat() const { return shown().seating().seat_for(hub().player()); }
    [[nodiscard]] bool is_seated() const { return shown().seating().is_seated(seat()); }
    [[nodiscard]] bool is_awaited() const { return shown().awaits(seat()); }
    /// Seated, but not looking at the table.
    [[nodiscard]] bool is_away(Seat other) const {
        return other != seat() && !shown().is_closed() &&
               !occupants_.is_playing(shown().seating().name(other));
    }

    /// Whether the guest is on their feet, and there is a chair for them.
    [[nodiscard]] bool may_sit() const {
        const auto& contest = shown_.contest();
        return !is_seated() && !shown().is_closed() &&
               (contest ? contest->tables()[index_].is_contender(seat())
                        : shown().seating().free_chairs() > 0);
    }

    [[nodiscard]] bool in_contest() const { return shown_.contest().has_value(); }
    /// This table's, in a contest.
    [[nodiscard]] TableBoard board() const {
        return shown_.contest().value().board().tables[index_];
    }
    /// Whether the guest is wanted at another of the contest's tables, or the final has begun
    /// there.
    [[nodiscard]] bool is_called_away() const {
        const auto& contest = shown_.contest();
        if (!contest) {
            return false;
        }
        const std::optional<int> own = contest->table_of(seat());
        return (own && own != index_ && contest->tables()[*own].awaits(seat())) ||
               (contest->final_table() && contest->final_table() != index_);
    }

    /// Until the table goes on without whoever it waits for.
    [[nodiscard]] std::optional<Millis> time_left() const {
        const std::optional<Millis> deadline = shown().deadline();
        return deadline ? std::optional(std::max<Millis>(*deadline - hub().now(), 0))
                        : std::nullopt;
    }

    /// Looks for news, and returns how many moves are still to be shown.
    std::size_t refresh() {
        for (Move& move : room_->take_moves()) {
            unshown_.push_back(std::move(move));
        }
        // What happens at a contest's other tables is not shown.
        while (!unshown_.empty() && in_contest() &&
               !shown_.contest()->concerns(unshown_.front(), index_)) {
            take_next();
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
        Move move = take_next();
        if (is_seated() != was_seated) {
            announce_presence();
        }
        return move;
    }

    Status play(const typename Table::Play& play) { return make({.play = play}); }
    Status sit() { return make({.kind = Move::Kind::sit}); }
    Status leave() { return make({.kind = Move::Kind::leave}); }

private:
    TableRoom(std::unique_ptr<Room<Game>> room, std::string title, int index)
        : room_(std::move(room)),
          shown_(room_->game()),
          index_(index),
          title_(std::move(title)),
          occupants_(hub(), id()) {
        announce_presence();
        occupants_.refresh();
    }

    Move take_next() {
        Move move = std::move(unshown_.front());
        unshown_.pop_front();
        // The room's own copy has already taken it.
        static_cast<void>(shown_.play(move));
        return move;
    }

    void announce_presence() {
        presence_ = hub().enter_location(
            {shown_.seating().is_seated(seat()) ? Place::playing : Place::watching, title_, id()});
    }

    Status make(Move move) { return play_as_guest(*room_, std::move(move)); }

    std::unique_ptr<Room<Game>> room_;
    Game shown_;
    int index_;
    std::deque<Move> unshown_;
    std::string title_;
    Occupants occupants_;
    std::unique_ptr<Presence> presence_;
};

template <class Table>
Status sit_at(Hub& hub, GameId id) {
    const auto room = Room<GameOf<Table>>::enter(hub, id);
    return room ? play_as_guest(**room, {.kind = TableMoveKind::sit}) : room.error();
}

/// A new table or contest, with the guest at it.
template <class Table>
Result<GameId> open_table(Hub& hub, const typename Table::Options& options) {
    Result<GameId> id = hub.open_table(Table::kind, Table::encode(options));
    const Status sat = id ? sit_at<Table>(hub, *id) : id.error();
    return sat ? id : sat.error();
}

/// The contest of that game that the guest has entered with others, and can still win.
template <class Table>
std::optional<GameId> contest_to_return_to(Hub& hub) {
    for (const RoomListing& listing : hub.rooms_of(hub.player())) {
        if (listing.kind == Table::kind && is_contest(listing.options) &&
            listing.players.size() > 1) {
            const auto room = Room<GameOf<Table>>::enter(hub, listing.id);
            if (room && (*room)->game().contest()->is_contender((*room)->seat())) {
                return listing.id;
            }
        }
    }
    return std::nullopt;
}

template <class Table>
bool is_open_table(const RoomListing& room) {
    return room.is_table() && room.kind == Table::kind && !is_contest(room.options);
}

/// The open table of that game at which the guest has a seat. One at which they are alone between
/// rounds is given up if there is company elsewhere, or two friends might never meet.
template <class Table>
std::optional<GameId> table_to_return_to(Hub& hub) {
    const std::vector<RoomListing> rooms = hub.rooms_of(hub.player());
    const auto own = std::ranges::find_if(rooms, is_open_table<Table>);
    if (own == rooms.end()) {
        return std::nullopt;
    }
    const auto has_company = [&](const RoomListing& room) {
        return is_open_table<Table>(room) && room.id != own->id && room.free_seats > 0;
    };
    constexpr int looked_at = 20;
    if (own->players.size() == 1 && std::ranges::any_of(hub.busy_rooms(looked_at), has_company)) {
        const auto room = Room<GameOf<Table>>::enter(hub, own->id);
        if (room && play_as_guest(**room, {.kind = TableMoveKind::leave})) {
            return std::nullopt;
        }
    }
    return own->id;
}

/// An open table with company and a free seat, or else a new one. A contest that is taking entries
/// has free seats too, but nobody is put into one unasked.
template <class Table>
Result<GameId> find_open_table(Hub& hub) {
    const Fields usual = Table::encode(typename Table::Options{});
    Result<GameId> id = hub.find_table(Table::kind, usual);
    if (!id || !holds_contest(hub, *id)) {
        return id;
    }
    constexpr int looked_at = 100;
    for (const RoomListing& listing : hub.busy_rooms(looked_at)) {
        if (is_open_table<Table>(listing) && listing.free_seats > 0) {
            return listing.id;
        }
    }
    return hub.open_table(Table::kind, usual);
}

/// The guest's own contest or table, or else a free seat at one with company, or else a new one.
template <class Table>
Result<GameId> join_table(Hub& hub) {
    if (const std::optional<GameId> contest = contest_to_return_to<Table>(hub)) {
        return *contest;
    }
    // A crowd that arrives at once is shown the same free seat, and all but one must look again.
    constexpr int tries = 200;
    Status sat;
    std::optional<GameId> refused_at;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (const std::optional<GameId> own = table_to_return_to<Table>(hub)) {
            return *own;
        }
        Result<GameId> id = find_open_table<Table>(hub);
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
