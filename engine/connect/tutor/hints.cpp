#include "engine/connect/tutor/hints.hpp"

#include <algorithm>
#include <functional>

#include "engine/connect/computer/style.hpp"

namespace arcade::connect {

Hints::Hints(Board board)
    : board_(std::move(board)), values_(board_), unexplained_(columns_from_centre(board_)) {
    for (const Column column : values_.unknown()) {
        attempts_.push_back({column});
    }
}

void Hints::advance(Computer& computer, const std::stop_token& stop) {
    if (!has_values()) {
        find_value(computer.oracle(), stop);
    } else if (!complete()) {
        find_reason(reasons_.empty() ? choice() : unexplained_.front(), computer.oracle(), stop);
    }
}

const Reason& Hints::wait_for_reason(Computer& computer, std::optional<Column> column) {
    while (!has_values()) {
        find_value(computer.oracle(), {});
    }
    const Column wanted = column.value_or(choice());
    if (!reasons_.contains(wanted)) {
        find_reason(wanted, computer.oracle(), {});
    }
    return reasons_.at(wanted);
}

void Hints::find_reason(Column column, Oracle& oracle, const std::stop_token& stop) {
    Reason found;
    oracle.in_one_turn([&] { found = explain(board_, column, values_, oracle, stop); }, stop);
    if (!stop.stop_requested()) {
        reasons_[column] = std::move(found);
        std::erase(unexplained_, column);
    }
}

void Hints::find_value(Oracle& oracle, const std::stop_token& stop) {
    // Every column gets an attempt of each size, and the sizes double.
    const std::uint64_t most_nodes = oracle.reach(board_) / 8;
    while (!stop.stop_requested()) {
        const auto next = std::ranges::min_element(attempts_, {}, &Attempt::nodes);
        if (next->nodes > most_nodes) {
            Random random(Seed{});
            if (const auto seen =
                    look_ahead(board_, search_settings(Level::perfect, random), random, stop)) {
                suggestion_ = values_.best() > Forecast{} ? values_.best_column() : seen->best;
                attempts_.clear();
            }
            return;
        }
        if (const auto forecast = oracle.forecast(board_, next->column, next->nodes, stop)) {
            values_.set(next->column, *forecast);
            attempts_.erase(next);
            return;
        }
        next->nodes *= 2;
    }
}

std::vector<Hints::Group> Hints::groups() const {
    std::map<Forecast, std::vector<Column>, std::greater<>> columns;
    for (const Column column : board_.open_columns()) {
        if (const std::optional<Forecast> value = values_.of(column)) {
            columns[*value].push_back(column);
        }
    }
    std::vector<Group> groups;
    groups.reserve(columns.size());
    for (auto& [forecast, equals] : columns) {
        groups.push_back({std::move(equals), forecast});
    }
    return groups;
}

const Reason* Hints::reason(Column column) const {
    const auto found = reasons_.find(column);
    return found == reasons_.end() ? nullptr : &found->second;
}

}  // namespace arcade::connect
