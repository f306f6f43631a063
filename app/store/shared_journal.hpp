#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/store/data_file.hpp"
#include "app/store/game_rows.hpp"

namespace arcade::store {

[[nodiscard]] Error move_not_kept(const DataFile& file);

/// The moves of a game that several processes play. Nothing waits in memory: a move that cannot be
/// written is refused, since everybody must see the same game.
class SharedJournal final : public Journal {
public:
    /// More work for a move's own transaction, before the seats are updated.
    using WithMove = std::function<void(GameRows&, std::span<const Summary>)>;

    SharedJournal(std::shared_ptr<DataFile> file, GameId id, const Record& record,
                  WithMove with_move = {})
        : file_(std::move(file)), id_(id), known_(record), with_move_(std::move(with_move)) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override;
    std::vector<std::string> moves_from(std::size_t ply) override;

private:
    std::shared_ptr<DataFile> file_;
    GameId id_;
    /// The game so far, for a file that a rescue has left without some of it.
    Record known_;
    /// The file's count of changes to its schema, which a rescue adds to, when it last had it all.
    std::optional<std::int64_t> whole_at_;
    WithMove with_move_;
};

}  // namespace arcade::store
