#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace arcade {

enum class Seed : std::uint64_t {};

/// A seed for one independent use, such as one round or one move, of a game's seed.
[[nodiscard]] Seed derive(Seed seed, std::uint64_t use);

/// SplitMix64. Saved games replay through these exact sequences, so they must never change; the
/// standard distributions and std::shuffle would differ between libraries.
class Random {
public:
    explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next();

    /// Uniform in [0, bound), without bias. The bound is positive.
    int below(int bound);

    bool chance(int percent) { return below(100) < percent; }

    /// One of the items, of which there is at least one.
    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class T>
    void shuffle(std::span<T> items) {
        for (auto left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

/// The seeds of the games started in one run. The first game gets the given seed itself.
class SeedSequence {
public:
    explicit SeedSequence(Seed first) : next_(first) {}

    Seed next() { return std::exchange(next_, derive(next_, ~std::uint64_t{0})); }

private:
    Seed next_;
};

}  // namespace arcade
