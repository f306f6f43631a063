#include "app/store/shared_journal.hpp"

namespace arcade::store {

Status SharedJournal::append(std::size_t ply, std::string_view move,
                             std::span<const Summary> after) {
    bool first = false;
    const bool committed = file_->write([&](Database& database) {
        Tables tables(database);
        first = tables.move_count(id_) == ply && tables.begun(id_) &&
                tables.add_move(id_, ply, std::string(move));
        if (!first) {
            return;
        }
        if (with_move_) {
            with_move_(tables, after);
        }
        for (const SeatRow& row : tables.seats(id_)) {
            const auto index = static_cast<std::size_t>(row.seat);
            if (index < after.size() && (row.summary != after[index] || row.played == Moment{})) {
                tables.update_seat(id_, kind_, row, now(), after[index],
                                   {&after[index].results, 1});
            }
        }
    });
    if (!committed) {
        return Error{"The move was not made: " + file_->problem() + "."};
    }
    if (!first) {
        return Error{"The game had just moved on. Look again."};
    }
    return {};
}

std::vector<std::string> SharedJournal::moves_from(std::size_t ply) {
    std::vector<std::string> moves;
    file_->read([&](Database& database) { moves = Tables(database).moves_from(id_, ply); });
    return moves;
}

}  // namespace arcade::store
