#pragma once

#include <cstdint>
#include <vector>

namespace arcade::matching {

/// Two of the points, which count from 0, that may be matched.
struct Link {
    int first = 0;
    int second = 0;
    /// Not negative.
    std::int64_t cost = 0;
};

/// As many links as can be had without using a point twice, and of such sets the cheapest. They
/// keep their order.
[[nodiscard]] std::vector<Link> cheapest_matching(int points, const std::vector<Link>& links);

}  // namespace arcade::matching
