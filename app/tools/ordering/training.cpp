#include "app/tools/ordering/training.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace arcade::connect::solver {
namespace {

constexpr int column_count = standard_shape.columns;
constexpr float first_rate = 0.6F;
/// Integer weights are this many times the trained ones.
constexpr float fixed_point = 32;

/// The hidden units' fixed weights in the rating.
constexpr auto signs = [] {
    std::array<float, hidden_units> values{};
    for (int unit = 0; unit < hidden_units; ++unit) {
        values[unit] = unit < hidden_units / 2 ? 0.5F : -0.5F;
    }
    return values;
}();

Example mirrored(Example example) {
    example.own = standard_shape.mirror(example.own);
    example.filled = standard_shape.mirror(example.filled);
    std::ranges::reverse(example.nodes);
    return example;
}

float fewest_nodes(const Example& example) {
    int fewest = std::numeric_limits<int>::max();
    for (const int nodes : example.nodes) {
        fewest = nodes > 0 ? std::min(fewest, nodes) : fewest;
    }
    return static_cast<float>(fewest);
}

void normalise(std::array<float, column_count>& shares) {
    const float total = std::accumulate(shares.begin(), shares.end(), 0.0F);
    for (float& share : shares) {
        share /= total;
    }
}

/// Early examples are dear to measure and so are few, but they matter as much as late ones.
int repeats_of(const Example& example) {
    return std::clamp((31 - std::popcount(example.filled)) / 4, 1, 3);
}

}  // namespace

/// The sum of some rows, and which they were.
struct Trainer::Layer {
    void add(Feature feature) { features[count++] = feature; }

    void sum_onto(const Row& start, const std::vector<Row>& rows) {
        Row sum = start;
        for (const Feature feature : std::span(features).first(count)) {
            for (int unit = 0; unit < hidden_units; ++unit) {
                sum[unit] += rows[feature][unit];
            }
        }
        units = sum;
    }

    std::array<Feature, 128> features;
    std::size_t count = 0;
    Row units;
};

struct Trainer::Pass {
    Layer position;
    std::array<Layer, column_count> moves;
    std::array<float, column_count> ratings;
};

Trainer::Trainer(Random& random) : random_(random), rows_(feature_count), history_(feature_count) {
    for (Row& row : rows_) {
        for (float& weight : row) {
            weight = static_cast<float>(random_.below(2001) - 1000) * 1e-4F;
        }
    }
}

void Trainer::train(std::span<const Example> examples, int passes) {
    std::vector<Example> lessons;
    for (const Example& example : examples) {
        lessons.insert(lessons.end(), repeats_of(example), example);
    }
    const std::size_t steps = lessons.size() * passes;
    for (std::size_t left = steps; left > 0;) {
        random_.shuffle(std::span(lessons));
        for (const Example& lesson : lessons) {
            const float rate = first_rate * static_cast<float>(left--) / static_cast<float>(steps);
            learn(random_.chance(50) ? lesson : mirrored(lesson), rate);
        }
    }
}

double Trainer::waste(std::span<const Example> examples) const {
    double sum_of_logs = 0;
    for (const Example& example : examples) {
        std::array<float, column_count> ratings = forward(example).ratings;
        int spent = 0;
        for (int nodes = 0; nodes <= 0; spent += std::abs(nodes)) {
            auto* const best = std::ranges::max_element(ratings);
            nodes = example.nodes[best - ratings.data()];
            *best = std::numeric_limits<float>::lowest();
        }
        sum_of_logs += std::log(static_cast<float>(spent) / fewest_nodes(example));
    }
    return std::exp(sum_of_logs / static_cast<double>(examples.size()));
}

std::string Trainer::source() const {
    std::string text = "// Written by app/tools/ordering: one row of weights for each feature.\n";
    for (Feature feature = 0; feature < feature_count; ++feature) {
        text += "{{";
        // A feature that never occurred is left as zeroes.
        for (int unit = 0; unit < hidden_units && history_[feature] > 0; ++unit) {
            text += unit == 0 ? "" : ",";
            text += std::to_string(std::lround(rows_[feature][unit] * fixed_point));
        }
        text += "}},\n";
    }
    return text;
}

Trainer::Pass Trainer::forward(const Example& example) const {
    const Root root(standard_shape, example.own, example.filled);
    const Children<Cells, 8> children(standard_shape, root.node());
    const Features features(root, root.node(), example.target);
    Pass pass;
    features.of_position(pass.position);
    pass.position.sum_onto({}, rows_);
    pass.ratings.fill(-1e6F);
    for (int move = 0; move < count_of(children.all()); ++move) {
        const int column = standard_shape.column_of(children.cell(move));
        Layer& layer = pass.moves[column];
        features.of_move(layer, children, move);
        layer.sum_onto(pass.position.units, rows_);
        float rating = 0;
        for (int unit = 0; unit < hidden_units; ++unit) {
            rating += std::max(layer.units[unit], 0.0F) * signs[unit];
        }
        pass.ratings[column] = rating;
    }
    return pass;
}

/// One step down the cross-entropy between the ratings' softmax and the moves' merits.
void Trainer::learn(const Example& example, float rate) {
    const Pass pass = forward(example);
    const float top = std::ranges::max(pass.ratings);
    const float fewest = fewest_nodes(example);
    std::array<float, column_count> belief{};
    std::array<float, column_count> merit{};
    for (int column = 0; column < column_count; ++column) {
        const auto nodes = static_cast<float>(example.nodes[column]);
        belief[column] = std::exp(std::max(pass.ratings[column] - top, -30.0F));
        merit[column] = nodes > 0 ? fewest * fewest / (nodes * nodes) : 0;
    }
    normalise(belief);
    normalise(merit);

    Row total{};
    for (int column = 0; column < column_count; ++column) {
        if (example.nodes[column] == 0) {
            continue;
        }
        const float error = merit[column] - belief[column];
        Row gradient;
        for (int unit = 0; unit < hidden_units; ++unit) {
            gradient[unit] = pass.moves[column].units[unit] > 0 ? error * signs[unit] : 0;
            total[unit] += gradient[unit];
        }
        adjust(pass.moves[column], gradient, rate);
    }
    adjust(pass.position, total, rate);
}

void Trainer::adjust(const Layer& layer, const Row& gradient, float rate) {
    const float square =
        std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0F);
    const Row direction = gradient;
    for (const Feature feature : std::span(layer.features).first(layer.count)) {
        history_[feature] += square;
        const float step = rate / std::sqrt(history_[feature] + 100);
        Row& row = rows_[feature];
        for (int unit = 0; unit < hidden_units; ++unit) {
            row[unit] += step * direction[unit];
        }
    }
}

}  // namespace arcade::connect::solver
