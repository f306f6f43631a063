#include "app/online/room_journal.hpp"

#include <algorithm>

#include "app/online/missed_results.hpp"
#include "app/online/rating_table.hpp"
#include "app/online/room_table.hpp"
#include "app/store/shared_journal.hpp"
#include "engine/online/timed_word.hpp"

namespace arcade::online {
namespace {

GameResult result_of(const Results& results) {
    if (results.draws > 0) {
        return GameResult::draw;
    }
    return results.wins > 0 ? GameResult::win : GameResult::loss;
}

class RoomJournal final : public Journal {
public:
    RoomJournal(SharedFile& file, GameId room, const Record& record,
                std::function<Standing()> standing)
        : file_(file),
          room_(room),
          pairing_(Pairing::decode(record.kind, record.options)),
          standing_(std::move(standing)),
          moves_(file.file(), room, record,
                 [this](store::Tables& tables, std::span<const Summary> after) {
                     with_move(tables, after);
                 }) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override {
        file_.renew_wait();
        Status appended = moves_.append(ply, move, after);
        if (appended) {
            file_.announce(audience_);
        }
        return appended;
    }

    std::vector<std::string> moves_from(std::size_t ply) override { return moves_.moves_from(ply); }

private:
    void with_move(store::Tables& tables, std::span<const Summary> after) {
        Transaction change(tables.database(), file_.clock().now());
        const Standing standing = standing_();
        room_table::update(change, room_, standing, after);
        if (standing.finished && pairing_) {
            missed_results::add(change, room_, *pairing_);
        }
        if (standing.finished && pairing_ && pairing_->terms.rated) {
            rating_table::rate(change, room_, pairing_->players, result_of(after.front().results));
        }
        audience_ = change.audience();
    }

    SharedFile& file_;
    GameId room_;
    /// An error for a table.
    Result<Pairing> pairing_;
    std::function<Standing()> standing_;
    store::SharedJournal moves_;
    Transaction::Audience audience_;
};

}  // namespace

Result<SavedGame> open_room(SharedFile& file, GameId room, const std::string& player,
                            std::function<Standing()> standing) {
    SavedGame saved = file.read([&](store::Database& database) {
        const store::Tables tables(database);
        const std::vector<store::SeatRow> seats = tables.seats(room);
        const auto own = std::ranges::find(seats, player, &store::SeatRow::player);
        return SavedGame{tables.record(room).value_or(Record{}), nullptr,
                         player.empty() ? host_seat : static_cast<Seat>(own - seats.begin()), room};
    });
    if (!saved.record.is_shared()) {
        return Error{"That game could not be read."};
    }
    saved.journal = std::make_unique<RoomJournal>(file, room, saved.record, std::move(standing));
    return saved;
}

}  // namespace arcade::online
