#include "app/host/hub/room_journal.hpp"

#include <algorithm>

#include "app/host/hub/match_end.hpp"
#include "app/host/hub/room_rows.hpp"
#include "app/store/shared_journal.hpp"
#include "engine/hosted/timed_word.hpp"

namespace arcade::hosted {
namespace {

class RoomJournal final : public Journal {
public:
    RoomJournal(SharedFile& file, GameId room, const Record& record,
                std::function<RoomState()> room_state)
        : file_(file),
          room_(room),
          pairing_(Pairing::decode(record.kind, record.options)),
          room_state_(std::move(room_state)),
          moves_(file.file(), room, record,
                 [this](store::GameRows& rows, std::span<const Summary> after) {
                     with_move(rows, after);
                 }) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override {
        file_.renew_wait();
        Status appended = moves_.append(ply, move, after);
        if (appended) {
            file_.announce(audience_);
        } else if (!file_.file()->problem().empty()) {
            return Error{appended.error().message + " No clock runs meanwhile."};
        }
        return appended;
    }

    std::vector<std::string> moves_from(std::size_t ply) override { return moves_.moves_from(ply); }

private:
    void with_move(store::GameRows& rows, std::span<const Summary> after) {
        // Damage to the game's own row must be met while a player is here to write it again.
        static_cast<void>(rows.begun(room_));
        Transaction change(rows.database(), file_.clock().read(rows.database()));
        const RoomState room_state = room_state_();
        room_rows::update(change, room_, room_state, after);
        if (room_state.finished && pairing_) {
            settle_match(change, room_, *pairing_, after.front().results);
        }
        audience_ = change.audience();
    }

    SharedFile& file_;
    GameId room_;
    /// An error for a table.
    Result<Pairing> pairing_;
    std::function<RoomState()> room_state_;
    store::SharedJournal moves_;
    Transaction::Audience audience_;
};

}  // namespace

Result<SavedGame> open_room(SharedFile& file, GameId room, const std::string& player,
                            std::function<RoomState()> room_state) {
    SavedGame saved = file.read([&](store::Database& database) {
        const store::GameRows rows(database);
        const std::vector<store::SeatRow> seats = rows.seats(room);
        const auto own = std::ranges::find(seats, player, &store::SeatRow::player);
        return SavedGame{rows.record(room).value_or(Record{}), nullptr,
                         player.empty() ? host_seat : static_cast<Seat>(own - seats.begin()), room};
    });
    if (!saved.record.is_shared()) {
        return Error{"That game could not be read."};
    }
    saved.journal = std::make_unique<RoomJournal>(file, room, saved.record, std::move(room_state));
    return saved;
}

}  // namespace arcade::hosted
