#pragma once

#include <optional>
#include <span>

#include "engine/connect/reasons/column_values.hpp"

namespace arcade::connect {

/// What a player's moves cost, beside what random moves in the same positions would have.
class Accuracy {
public:
    /// One move, and what each column led to.
    struct Move {
        const ColumnValues* values = nullptr;
        Column played;
    };

    /// A move counts if every column could be judged, and they were not all as good.
    [[nodiscard]] static Accuracy of_game(std::span<const Move> moves);

    void add(const Accuracy& other);

    /// How many moves counted.
    [[nodiscard]] int choices() const { return choices_; }
    /// From 0, for no better than chance, to 100 for faultless play. Nothing if no move counted.
    [[nodiscard]] std::optional<int> percent() const;

private:
    int choices_ = 0;
    int cost_ = 0;
    double chance_cost_ = 0;
};

}  // namespace arcade::connect
