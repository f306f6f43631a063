#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "engine/hosted/contest_room.hpp"
#include "ui/control/controller.hpp"

namespace arcade::hosted {

/// A contest away from its tables: entering it, starting it, and its leader boards. It takes the
/// guest to their own table when that begins or waits for them, and everybody to the final.
class ContestController final : public control::Controller {
public:
    /// The title is the game's.
    ContestController(std::unique_ptr<ContestRoom> room, std::string title);

    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] const ContestRoom& room() const { return *room_; }
    [[nodiscard]] const std::string& player() const { return room_->hub().player(); }
    [[nodiscard]] const ContestBoard& board() const { return board_; }
    [[nodiscard]] bool has_entered() const;
    [[nodiscard]] bool may_start() const;
    /// Whether the guest's table is going on without them.
    [[nodiscard]] bool sits_out() const;
    /// What the contest is waiting for, or who has won it.
    [[nodiscard]] std::string status() const;

    /// Takes the news, and reports who has entered or withdrawn and how each table has ended.
    void refresh();
    /// The table to go to now, if there is one.
    [[nodiscard]] std::optional<int> take_table();
    /// For a guest who is going, so that nobody waits for them. A bet that is down stands.
    void step_away();

    /// The one that Enter takes, if any, is first.
    [[nodiscard]] control::Actions actions() override;

private:
    [[nodiscard]] control::Actions entry_actions();
    /// The guest's, while they have rounds to play at it.
    [[nodiscard]] std::optional<int> own_table() const;
    void read_board();
    void report_changes(const ContestBoard& before);
    void look_for_table();
    Status make(TableMoveKind move);
    Status start();
    Status watch(std::string_view typed);
    Status go_to(int table);

    std::unique_ptr<ContestRoom> room_;
    std::string title_;
    ContestBoard board_;
    Occupants occupants_;
    std::unique_ptr<Presence> presence_;
    NewsCheck news_;
    std::set<int> visited_;
    std::optional<int> table_to_open_;
    bool was_awaited_ = false;
};

}  // namespace arcade::hosted
