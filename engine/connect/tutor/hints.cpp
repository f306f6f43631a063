#include "engine/connect/tutor/hints.hpp"

#include <algorithm>

#include "engine/connect/computer/style.hpp"

namespace arcade::connect {
namespace {

/// What can be seen on a board of any shape, without the solver.
std::optional<Forecast> evident_forecast(Board board, Column column) {
    if (!board.drop(column) || board.over()) {
        return board.winner() ? Forecast::win_in(1) : Forecast{};
    }
    const std::vector<Column> replies = board.open_columns();
    const bool loses = std::ranges::any_of(
        replies, [&](Column reply) { return board.wins_with(board.to_move(), reply); });
    return loses ? std::optional(Forecast::loss_in(1)) : std::nullopt;
}

}  // namespace

Hints::Hints(Board board) : board_(std::move(board)) {
    for (const Column column : board_.open_columns()) {
        if (const std::optional<Forecast> forecast = evident_forecast(board_, column)) {
            note(column, *forecast);
        } else {
            unknown_.push_back({column});
        }
    }
}

void Hints::advance(Computer& computer, const std::stop_token& stop) {
    Oracle& oracle = computer.oracle();
    // Every column gets a turn of each size, and the turns double.
    const std::uint64_t longest_turn = oracle.reach(board_) / 8;
    while (!complete() && !stop.stop_requested()) {
        const auto next = std::ranges::min_element(
            unknown_, [](Unknown a, Unknown b) { return a.nodes < b.nodes; });
        if (next->nodes > longest_turn) {
            Random random(Seed{});
            const auto seen =
                look_ahead(board_, search_settings(Level::perfect, random), random, stop);
            suggestion_ = seen ? std::optional(seen->best) : std::nullopt;
            return;
        }
        if (const auto forecast = oracle.forecast(board_, next->column, next->nodes, stop)) {
            note(next->column, *forecast);
            unknown_.erase(next);
            return;
        }
        next->nodes *= 2;
    }
}

void Hints::note(Column column, Forecast forecast) {
    auto group = std::ranges::find_if(
        groups_, [&](const Group& other) { return other.forecast <= forecast; });
    if (group == groups_.end() || group->forecast != forecast) {
        group = groups_.insert(group, {.forecast = forecast});
    }
    std::vector<Column>& columns = group->columns;
    columns.insert(std::ranges::lower_bound(columns, column), column);
}

std::optional<Forecast> Hints::of(Column column) const {
    for (const Group& group : groups_) {
        if (std::ranges::binary_search(group.columns, column)) {
            return group.forecast;
        }
    }
    return std::nullopt;
}

std::vector<Column> Hints::unknown() const {
    std::vector<Column> columns;
    columns.reserve(unknown_.size());
    for (const Unknown& unknown : unknown_) {
        columns.push_back(unknown.column);
    }
    return columns;
}

}  // namespace arcade::connect
