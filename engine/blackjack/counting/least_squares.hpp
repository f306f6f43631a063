#pragma once

#include <array>
#include <cstddef>

namespace arcade::blackjack {

/// Fits several outputs, each as a sum of multiples of the same inputs.
template <std::size_t InputCount, std::size_t OutputCount>
class LeastSquares {
public:
    using Inputs = std::array<double, InputCount>;
    using Outputs = std::array<double, OutputCount>;

    void add(const Inputs& inputs, const Outputs& outputs, double weight) {
        for (std::size_t row = 0; row < InputCount; ++row) {
            for (std::size_t column = 0; column < InputCount; ++column) {
                rows_[row][column] += weight * inputs[row] * inputs[column];
            }
            for (std::size_t output = 0; output < OutputCount; ++output) {
                rows_[row][InputCount + output] += weight * inputs[row] * outputs[output];
            }
        }
    }

    /// The multiples for each output. `damping` is added to the sum of each input's squares, and
    /// shrinks those that the data says little about. It is above 0.
    [[nodiscard]] std::array<Inputs, OutputCount> solve(double damping) const {
        auto rows = rows_;
        for (std::size_t row = 0; row < InputCount; ++row) {
            rows[row][row] += damping;
        }
        for (std::size_t pivot = 0; pivot < InputCount; ++pivot) {
            for (std::size_t row = 0; row < InputCount; ++row) {
                const double times = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (std::size_t column = pivot; column < rows[row].size(); ++column) {
                    rows[row][column] -= times * rows[pivot][column];
                }
            }
        }
        std::array<Inputs, OutputCount> multiples{};
        for (std::size_t row = 0; row < InputCount; ++row) {
            for (std::size_t output = 0; output < OutputCount; ++output) {
                multiples[output][row] = rows[row][InputCount + output] / rows[row][row];
            }
        }
        return multiples;
    }

private:
    /// The normal equations, with their right-hand sides.
    std::array<std::array<double, InputCount + OutputCount>, InputCount> rows_{};
};

}  // namespace arcade::blackjack
