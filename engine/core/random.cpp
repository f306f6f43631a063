#include "engine/core/random.hpp"

namespace arcade {

Seed derive(Seed seed, std::uint64_t use) {
    return Seed{Random::mix(Random(seed).next() ^ Random::mix(~use - 1))};
}

}  // namespace arcade
