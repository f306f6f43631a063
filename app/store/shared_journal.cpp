#include "app/store/shared_journal.hpp"

namespace arcade::store {

Error move_not_kept(const DataFile& file) {
    return {"The move was not made: " + file.problem() + "."};
}

Status SharedJournal::append(std::size_t ply, std::string_view move,
                             std::span<const Summary> after) {
    bool exists = false;
    bool first = false;
    const bool committed = file_->write([&](Database& database) {
        Tables tables(database);
        exists = tables.begun(id_).has_value();
        const std::size_t stored = tables.move_count(id_);
        for (std::size_t lost = 0; exists && stored < ply && lost < ply; ++lost) {
            static_cast<void>(tables.add_move(id_, lost, known_.at(lost)));
        }
        first = exists && stored <= ply && tables.add_move(id_, ply, std::string(move));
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
        return move_not_kept(*file_);
    }
    if (!first) {
        return Error{exists ? "The game had just moved on. Look again."
                            : "This game was lost when the saved data was damaged."};
    }
    known_.resize(ply);
    known_.emplace_back(move);
    return {};
}

std::vector<std::string> SharedJournal::moves_from(std::size_t ply) {
    std::vector<std::string> moves;
    file_->read([&](Database& database) { moves = Tables(database).moves_from(id_, ply); });
    known_.resize(ply);
    known_.insert(known_.end(), moves.begin(), moves.end());
    return moves;
}

}  // namespace arcade::store
