#pragma once

#include <functional>
#include <memory>

#include "app/store/data_file.hpp"
#include "app/store/tables.hpp"

namespace arcade::store {

/// The moves of a game that several processes play. Nothing waits in memory: a move that cannot be
/// written is refused, since everybody must see the same game.
class SharedJournal final : public Journal {
public:
    /// More work for a move's own transaction, before the seats are updated.
    using WithMove = std::function<void(Tables&, std::span<const Summary>)>;

    SharedJournal(std::shared_ptr<DataFile> file, GameId id, std::string kind,
                  WithMove with_move = {})
        : file_(std::move(file)),
          id_(id),
          kind_(std::move(kind)),
          with_move_(std::move(with_move)) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override;
    std::vector<std::string> moves_from(std::size_t ply) override;

private:
    std::shared_ptr<DataFile> file_;
    GameId id_;
    std::string kind_;
    WithMove with_move_;
};

}  // namespace arcade::store
