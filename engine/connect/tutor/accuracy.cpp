#include "engine/connect/tutor/accuracy.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace arcade::connect {
namespace {

constexpr int inaccuracy_cost = 1;
/// For a worse result, or for overlooking an end within two moves.
constexpr int mistake_cost = 3;

/// Nothing if it cannot be judged.
std::optional<int> cost_of_column(const ColumnValues& values, Column column) {
    if (values.is_proved_best(column)) {
        return 0;
    }
    if (!values.is_beaten(column)) {
        return std::nullopt;
    }
    const std::optional<Forecast> value = values.of(column);
    const Forecast best = values.best().value();
    const bool is_slight =
        value && value->outcome == best.outcome && !is_near(*value) && !is_near(best);
    return is_slight ? inaccuracy_cost : mistake_cost;
}

/// Of every open column; none unless all can be judged.
std::vector<int> costs_of_columns(const ColumnValues& values) {
    std::vector<int> costs;
    for (const Column column : values.open_columns()) {
        const std::optional<int> cost = cost_of_column(values, column);
        if (!cost) {
            return {};
        }
        costs.push_back(*cost);
    }
    return costs;
}

}  // namespace

Accuracy Accuracy::of_game(std::span<const Move> moves) {
    Accuracy accuracy;
    double mean = 0;
    double variance = 0;
    for (const auto& [values, played] : moves) {
        const std::vector<int> costs = costs_of_columns(*values);
        double sum = 0;
        double squares = 0;
        for (const int cost : costs) {
            sum += cost;
            squares += cost * cost;
        }
        if (sum > 0) {
            const auto count = static_cast<double>(costs.size());
            ++accuracy.choices_;
            accuracy.cost_ += cost_of_column(*values, played).value();
            mean += sum / count;
            variance += (squares - sum * sum / count) / count;
        }
    }
    // Random moves beat their own mean in half of all games, and by much in a short one. Taking
    // off a standard deviation keeps that luck from passing for skill.
    accuracy.chance_cost_ = std::max(0.0, mean - std::sqrt(variance));
    return accuracy;
}

void Accuracy::add(const Accuracy& other) {
    choices_ += other.choices_;
    cost_ += other.cost_;
    chance_cost_ += other.chance_cost_;
}

std::optional<int> Accuracy::percent() const {
    if (choices_ == 0) {
        return std::nullopt;
    }
    if (cost_ == 0) {
        return 100;
    }
    // Rounded down, so that only faultless play has 100.
    return cost_ >= chance_cost_ ? 0 : static_cast<int>(100 * (1 - cost_ / chance_cost_));
}

}  // namespace arcade::connect
