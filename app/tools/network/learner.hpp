#pragma once

#include <memory>
#include <span>

#include "app/tools/network/self_play.hpp"

namespace arcade::connect::network {

using RealLayers = Layers<float>;

/// Means over some examples.
struct Errors {
    /// The square of the error in the points.
    double value = 0;
    /// Less the log of the chance that the ratings give to the best column.
    double rating = 0;
};

/// Small random weights, the same for a position and its mirror image.
[[nodiscard]] std::unique_ptr<RealLayers> untrained_layers(Random& random);

/// Adam, on so many examples drawn at random, at a rate that falls from `rate` to 0.
void learn(RealLayers& layers, std::span<const Example> examples, std::int64_t draws, float rate,
           Random& random);

[[nodiscard]] Errors errors_of(const RealLayers& layers, std::span<const Example> examples);

[[nodiscard]] std::unique_ptr<Weights> rounded(const RealLayers& layers);

}  // namespace arcade::connect::network
