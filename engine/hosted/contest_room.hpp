#pragma once

#include <memory>
#include <string>

#include "engine/hosted/table_room.hpp"

namespace arcade::hosted {

/// A contest as a whole, whatever its game, for an entrant or a watcher. A TableRoom follows one of
/// its tables.
class ContestRoom {
public:
    virtual ~ContestRoom() = default;

    [[nodiscard]] virtual Hub& hub() const = 0;
    [[nodiscard]] virtual GameId id() const = 0;
    /// With all the news.
    [[nodiscard]] virtual ContestBoard board() = 0;
    /// As of that board, whether the guest's table waits for them.
    [[nodiscard]] virtual bool is_awaited() const = 0;
    /// Sitting down, leaving or starting.
    virtual Status make(TableMoveKind move) = 0;
};

template <class Game>
class ContestRoomOf final : public ContestRoom {
public:
    /// The room is a contest's.
    explicit ContestRoomOf(std::unique_ptr<Room<Game>> room) : room_(std::move(room)) {}

    [[nodiscard]] Hub& hub() const override { return room_->hub(); }
    [[nodiscard]] GameId id() const override { return room_->id(); }

    [[nodiscard]] ContestBoard board() override {
        static_cast<void>(room_->take_moves());
        return room_->game().contest().value().board();
    }

    [[nodiscard]] bool is_awaited() const override {
        const Game& game = room_->game();
        const Seat seat = game.seating().seat_for(hub().player());
        const std::optional<int> table = game.contest().value().table_of(seat);
        return table && game.table(*table).awaits(seat);
    }

    Status make(TableMoveKind move) override { return play_as_guest(*room_, {.kind = move}); }

private:
    std::unique_ptr<Room<Game>> room_;
};

}  // namespace arcade::hosted
