#include "app/tools/network/learner.hpp"

#include <algorithm>
#include <numeric>

namespace arcade::connect::network {
namespace {

using Units = RealLayers::Units;

constexpr int batch = 1024;
constexpr float weight_of_ratings = 0.15F;
constexpr float weight_decay = 0.15F;
constexpr float pull_of_like_lines = 1.5F;
constexpr float ceiling = float{unit_ceiling} / unit_one;
constexpr float row_limit = float{greatest_row_weight} / unit_one;
constexpr float head_limit = float{greatest_head_weight} / weight_one;

const Layout& layout_of(Size size) {
    static const std::vector<Layout> layouts = [] {
        std::vector<Layout> all;
        all.reserve(std::size_t{longest_side} * longest_side);
        for (int index = 0; index < longest_side * longest_side; ++index) {
            all.emplace_back(Size{1 + index / longest_side, 1 + index % longest_side});
        }
        return all;
    }();
    return layouts[(size.rows - 1) * longest_side + size.columns - 1];
}

void add_scaled(Units& sum, const Units& units, float factor = 1) {
    const Units copy = units;
    for (int unit = 0; unit < column_units; ++unit) {
        sum[unit] += factor * copy[unit];
    }
}

float dot(const Units& left, const Units& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0F);
}

/// One example on its way through the layers, as in Evaluator::judge, and back.
class Pass {
public:
    Pass(const RealLayers& layers, const Example& example)
        : example_(example),
          layout_(layout_of(example.size)),
          discs_(layout_.discs(example.own, example.filled)),
          inputs_(layout_, discs_),
          head_(layers.heads[inputs_.colour_to_move()]) {
        for_each_row([&](int column, int row) { add_scaled(columns_[column], layers.rows[row]); });
        const WideCells safe = safe_moves(layout_.shape(), discs_.filled, discs_.their_threats);
        float total = 0;
        for (int column = 0; column < example.size.columns; ++column) {
            for (float& unit : columns_[column]) {
                unit = std::min(std::max(unit, 0.0F), ceiling);
            }
            add_scaled(board_, columns_[column]);
            if ((safe & layout_.shape().column(column)) != 0) {
                total += chances_[column] =
                    std::exp(std::clamp(dot(columns_[column], head_.rating), -40.0F, 40.0F));
            }
        }
        for (float& chance : chances_) {
            chance /= total;
        }
        float value = 0;
        for (int unit = 0; unit < hidden_units; ++unit) {
            hidden_[unit] = std::max(dot(board_, head_.hidden[unit]) + head_.bias[unit], 0.0F);
            value += hidden_[unit] * head_.value[unit];
        }
        error_ = points_at(value) - example.points;
    }

    [[nodiscard]] Errors errors() const {
        return {error_ * error_, -std::log(chances_[example_.best_column])};
    }

    void add_gradient(RealLayers& gradient) {
        RealLayers::Head& head = gradient.heads[inputs_.colour_to_move()];
        Units of_board{};
        for (int unit = 0; unit < hidden_units; ++unit) {
            const float slope = hidden_[unit] > 0 ? error_ * head_.value[unit] : 0;
            head.value[unit] += error_ * hidden_[unit];
            head.bias[unit] += slope;
            add_scaled(head.hidden[unit], board_, slope);
            add_scaled(of_board, head_.hidden[unit], slope);
        }
        chances_[example_.best_column] -= 1;
        for (int column = 0; column < example_.size.columns; ++column) {
            Units& units = columns_[column];
            const float slope = weight_of_ratings * chances_[column];
            add_scaled(head.rating, units, slope);
            for (int unit = 0; unit < column_units; ++unit) {
                const float passed = of_board[unit] + slope * head_.rating[unit];
                units[unit] = units[unit] > 0 && units[unit] < ceiling ? passed : 0;
            }
        }
        for_each_row(
            [&](int column, int row) { add_scaled(gradient.rows[row], columns_[column]); });
    }

private:
    void for_each_row(auto use) const {
        inputs_.for_each_line(layout_, [&](int column, int row) {
            for (int cell = 0; cell < line_length; ++cell) {
                use(column + cell, row + cell);
            }
        });
        inputs_.for_each_column_row(layout_, discs_, use);
    }

    /// The units on the way forward, and their slopes on the way back.
    alignas(64) std::array<Units, longest_side> columns_{};
    Units board_{};
    const Example& example_;
    const Layout& layout_;
    Discs discs_;
    Inputs inputs_;
    const RealLayers::Head& head_;
    std::array<float, longest_side> chances_{};
    std::array<float, hidden_units> hidden_{};
    float error_ = 0;
};

/// Calls `use` with what stands for 1 there, the greatest weight, and the same array of each.
void for_each_array(auto use, auto&... layers) {
    for (int row = 0; row < row_count; ++row) {
        use(unit_one, row_limit, layers.rows[row]...);
    }
    for (int colour = 0; colour < 2; ++colour) {
        for (int unit = 0; unit < hidden_units; ++unit) {
            use(weight_one, head_limit, layers.heads[colour].hidden[unit]...);
        }
        use(weight_one, head_limit, layers.heads[colour].rating...);
        use(unit_one, ceiling, layers.heads[colour].bias...);
        use(weight_one, head_limit, layers.heads[colour].value...);
    }
}

/// Gives each row the sum of itself and its mirror image.
void join_mirror_images(RealLayers& layers) {
    static const std::vector<int> mirrors = [] {
        std::vector<int> rows(row_count);
        std::ranges::generate(rows, [row = 0]() mutable { return mirror_row(row++); });
        return rows;
    }();
    for (int row = 0; row < row_count; ++row) {
        if (mirrors[row] > row) {
            add_scaled(layers.rows[row], layers.rows[mirrors[row]]);
            layers.rows[mirrors[row]] = layers.rows[row];
        }
    }
}

/// Lines that differ only by an even number of cells in depth are much alike. Drawing their weights
/// together lets each learn from the others' examples, and keeps them from memorising games.
void draw_like_lines_together(RealLayers& layers, float share) {
    const auto slope_of = [](int kind) {
        return std::pair(kind < falling_kind, kind < rising_kind);
    };
    for (int kind = 0; kind + 2 < line_kinds; ++kind) {
        if (slope_of(kind) != slope_of(kind + 2)) {
            continue;
        }
        for (int row = kind * rows_per_kind; row < (kind + 1) * rows_per_kind; ++row) {
            Units& deeper = layers.rows[row + 2 * rows_per_kind];
            Units difference = deeper;
            add_scaled(difference, layers.rows[row], -1);
            add_scaled(layers.rows[row], difference, share);
            add_scaled(deeper, difference, -share);
        }
    }
}

}  // namespace

std::unique_ptr<RealLayers> untrained_layers(Random& random) {
    auto layers = std::make_unique<RealLayers>();
    for_each_array(
        [&](int one, float /*limit*/, auto& weights) {
            const float spread = one == unit_one ? 0.02F : 0.2F;
            for (float& weight : weights) {
                weight = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
            }
        },
        *layers);
    for (int row = 0; row < top_rows; ++row) {
        if (row % rows_per_kind / line_length == closed_pattern) {
            layers->rows[row] = {};
        }
    }
    join_mirror_images(*layers);
    return layers;
}

void learn(RealLayers& layers, std::span<const Example> examples, std::int64_t draws, float rate,
           Random& random) {
    const auto gradient = std::make_unique<RealLayers>();
    const auto means = std::make_unique<RealLayers>();
    const auto squares = std::make_unique<RealLayers>();
    const std::int64_t steps = draws / batch;
    std::vector<Example> drawn(batch);
    for (std::int64_t step = 0; step < steps; ++step) {
        // Fetched together, so that their waits for memory overlap.
        std::ranges::generate(
            drawn, [&] { return examples[random.below(static_cast<int>(examples.size()))]; });
        for (const Example& example : drawn) {
            Pass(layers, example).add_gradient(*gradient);
        }
        join_mirror_images(*gradient);
        // The rate rises at first, while the mean squares are still too small.
        const float pace =
            rate * std::min(static_cast<float>(step + 1) / 200,
                            1 - static_cast<float>(step) / static_cast<float>(steps));
        for_each_array(
            [pace](int /*one*/, float limit, auto& weights, auto& slopes, auto& mean,
                   auto& square) {
                for (std::size_t at = 0; at < weights.size(); ++at) {
                    // The tiny terms keep unused weights clear of subnormal numbers, which are
                    // slow.
                    mean[at] += 0.1F * (slopes[at] + 1e-20F - mean[at]);
                    square[at] += 0.005F * (slopes[at] * slopes[at] + 1e-6F - square[at]);
                    const float change =
                        mean[at] / std::sqrt(square[at]) + weight_decay * weights[at];
                    weights[at] = std::min(std::max(weights[at] - pace * change, -limit), limit);
                    slopes[at] = 0;
                }
            },
            layers, *gradient, *means, *squares);
        draw_like_lines_together(layers, pace * pull_of_like_lines);
    }
}

Errors errors_of(const RealLayers& layers, std::span<const Example> examples) {
    Errors mean;
    for (const Example& example : examples) {
        const Errors errors = Pass(layers, example).errors();
        mean.value += errors.value / static_cast<double>(examples.size());
        mean.rating += errors.rating / static_cast<double>(examples.size());
    }
    return mean;
}

std::unique_ptr<Weights> rounded(const RealLayers& layers) {
    auto weights = std::make_unique<Weights>();
    for_each_array(
        [](int one, float /*limit*/, const auto& reals, auto& integers) {
            std::ranges::transform(reals, integers.begin(), [one](float real) {
                return static_cast<std::int16_t>(std::lround(real * static_cast<float>(one)));
            });
        },
        layers, *weights);
    return weights;
}

}  // namespace arcade::connect::network
