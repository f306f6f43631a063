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
    if (has_values()) {
        if (!complete()) {
            find_reason(reasons_.empty() ? choice() : unexplained_.front(), computer.oracle(),
                        stop);
        }
    } else if (chances_.empty() && has_estimates(board_.shape())) {
        find_chances(computer.oracle(), stop);
    } else {
        find_value(computer.oracle(), stop);
    }
}

const Reason* Hints::wait_for_reason(Computer& computer, std::optional<Column> column,
                                     const std::stop_token& stop) {
    while (!has_values() && !stop.stop_requested()) {
        advance(computer, stop);
    }
    const Column wanted = column.value_or(choice());
    if (has_values() && !reasons_.contains(wanted)) {
        find_reason(wanted, computer.oracle(), stop);
    }
    return reason(wanted);
}

void Hints::find_chances(Oracle& oracle, const std::stop_token& stop) {
    oracle.in_one_turn([&] { chances_ = estimated_chances(board_, stop); }, stop);
    if (stop.stop_requested()) {
        chances_.clear();
    }
}

void Hints::find_reason(Column column, Oracle& oracle, const std::stop_token& stop) {
    Reason found;
    oracle.in_one_turn([&] { found = explain(board_, column, values_, oracle, stop); }, stop);
    if (!stop.stop_requested()) {
        reasons_[column] = std::move(found);
        std::erase(unexplained_, column);
    }
}

std::uint64_t Hints::most_nodes(Column column, const Oracle& oracle) const {
    const auto chance = chances_.find(column);
    const bool is_hopeless = chance != chances_.end() && is_beyond_solving(board_, chance->second);
    return oracle.reach(board_) / (is_hopeless ? 256 : 8);
}

void Hints::find_value(Oracle& oracle, const std::stop_token& stop) {
    // Every column gets an attempt of each size, and the sizes double.
    while (!stop.stop_requested()) {
        const auto next = std::ranges::min_element(attempts_, {}, [&](const Attempt& attempt) {
            return std::pair(attempt.nodes > most_nodes(attempt.column, oracle), attempt.nodes);
        });
        if (next->nodes > most_nodes(next->column, oracle)) {
            suggest(stop);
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

void Hints::suggest(const std::stop_token& stop) {
    if (values_.best() > Forecast{}) {
        suggestion_ = values_.best_column();
    } else if (!chances_.empty()) {
        suggestion_ = most_promising(values_, chances_);
    } else if (Random random(Seed{});
               const auto seen =
                   look_ahead(board_, search_settings(Level::perfect, random), random, stop)) {
        suggestion_ = seen->best;
    }
    if (suggestion_) {
        attempts_.clear();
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
