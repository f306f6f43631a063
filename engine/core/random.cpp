#include "engine/core/random.hpp"

namespace arcade {
namespace {

constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

}  // namespace

Seed derive(Seed seed, std::uint64_t use) {
    return Seed{mix(mix(static_cast<std::uint64_t>(seed) + golden_gamma) ^ mix(~use - 1))};
}

std::uint64_t Random::next() {
    state_ += golden_gamma;
    return mix(state_);
}

int Random::below(int bound) {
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

}  // namespace arcade
