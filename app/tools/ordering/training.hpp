#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "app/tools/ordering/examples.hpp"
#include "engine/connect/solver/network.hpp"

namespace arcade::connect::solver {

/// The network of engine/connect/solver/network.hpp, in floating point.
class Trainer {
public:
    explicit Trainer(Random& random);

    /// Learns to give the highest rating to the move that proves the target in the fewest nodes.
    void train(std::span<const Example> examples, int passes);

    /// How many times the best move's nodes the network's order takes: a geometric mean.
    [[nodiscard]] double waste(std::span<const Example> examples) const;

    /// The text of weights.inc.
    [[nodiscard]] std::string source() const;

private:
    using Row = std::array<float, hidden_units>;
    struct Layer;
    struct Pass;

    [[nodiscard]] Pass forward(const Example& example) const;
    void learn(const Example& example, float rate);
    void adjust(const Layer& layer, const Row& gradient, float rate);

    Random& random_;
    std::vector<Row> rows_;
    /// For each row, the sum of its squared gradients (AdaGrad): rare features take larger steps.
    std::vector<float> history_;
};

}  // namespace arcade::connect::solver
