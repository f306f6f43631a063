#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/home/home.hpp"

namespace arcade::home {

struct HistoryFilter {
    std::string name;
    /// Empty for every game.
    std::string kind;
    bool only_unfinished = false;
};

/// All games, each kind, and the unfinished.
[[nodiscard]] std::vector<HistoryFilter> history_filters(const Catalogue& catalogue);

/// The past games that pass a filter, newest first. They are fetched as the player goes down.
class HistoryList {
public:
    HistoryList(const Context& context, HistoryFilter filter)
        : context_(&context), filter_(std::move(filter)) {}

    [[nodiscard]] const HistoryFilter& filter() const { return filter_; }
    [[nodiscard]] int count() const { return static_cast<int>(games_.size()); }
    [[nodiscard]] const Listing& operator[](int index) const { return games_[index]; }

    /// Readies the games within `rows` of that one.
    void fetch_around(int index, int rows);

    /// Two rows to a game, or one where there is width.
    void draw(kit::Canvas& canvas, kit::Rect area, int selected) const;

private:
    void draw_game(kit::Canvas& canvas, kit::Rect rows, const Listing& game, bool selected) const;

    const Context* context_;
    HistoryFilter filter_;
    std::vector<Listing> games_;
    std::map<GameId, std::string> headlines_;
    std::optional<GameId> oldest_fetched_;
    bool complete_ = false;
};

}  // namespace arcade::home
