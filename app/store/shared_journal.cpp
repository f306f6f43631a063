#include "app/store/shared_journal.hpp"

namespace arcade::store {

Error move_not_kept(const DataFile& file) {
    return {"The move was not made: " + file.problem() + "."};
}

Status SharedJournal::append(std::size_t ply, std::string_view move,
                             std::span<const Summary> after) {
    std::int64_t schema = 0;
    bool first = false;
    const bool committed = file_->write([&](Database& database) {
        GameRows rows(database);
        schema = rows.schema_changes();
        if (schema != whole_at_) {
            rows.restore(id_, known_);
        }
        first = rows.move_count(id_) == ply && rows.add_move(id_, ply, std::string(move));
        if (!first) {
            return;
        }
        if (with_move_) {
            with_move_(rows, after);
        }
        for (const SeatRow& row : rows.seats(id_)) {
            const auto index = static_cast<std::size_t>(row.seat);
            if (index < after.size() && (row.summary != after[index] || row.played == Moment{})) {
                rows.update_seat(id_, known_.kind, row, now(), after[index],
                                 {&after[index].results, 1});
            }
        }
    });
    if (!committed) {
        return move_not_kept(*file_);
    }
    whole_at_ = schema;
    if (!first) {
        return Error{"The game had just moved on. Look again."};
    }
    known_.moves.resize(ply);
    known_.moves.emplace_back(move);
    return {};
}

std::vector<std::string> SharedJournal::moves_from(std::size_t ply) {
    std::vector<std::string> moves;
    file_->read([&](Database& database) { moves = GameRows(database).moves_from(id_, ply); });
    known_.moves.resize(ply);
    known_.moves.insert(known_.moves.end(), moves.begin(), moves.end());
    return moves;
}

}  // namespace arcade::store
