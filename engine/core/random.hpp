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

    std::uint64_t next() {
        state_ += golden_gamma;
        return mix(state_);
    }

    /// Uniform in [0, bound), without bias. The bound is positive.
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto fraction = static_cast<std::uint32_t>(product);
            // The lowest 2^32 mod range fractions would favour some results (Lemire's method).
            if (fraction >= range || fraction >= (0U - range) % range) {
                return static_cast<int>(product >> 32U);
            }
        }
    }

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
    friend Seed derive(Seed seed, std::uint64_t use);

    static constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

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
