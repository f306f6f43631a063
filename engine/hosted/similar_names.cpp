#include "engine/hosted/similar_names.hpp"

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace arcade::hosted {
namespace {

/// The fewest letters to add, drop, change or swap with their neighbours.
std::size_t edit_distance(const std::u32string& from, const std::u32string& to) {
    std::vector costs(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            if (i == 0 || j == 0) {
                costs[i][j] = i + j;
                continue;
            }
            costs[i][j] = std::min({costs[i - 1][j] + 1, costs[i][j - 1] + 1,
                                    costs[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                costs[i][j] = std::min(costs[i][j], costs[i - 2][j - 2] + 1);
            }
        }
    }
    return costs.back().back();
}

}  // namespace

std::vector<std::string> similar_names(std::string_view typed,
                                       const std::vector<std::string>& names) {
    constexpr std::size_t most = 3;
    const std::u32string wanted = decode_utf8(lower_case(typed));
    std::multimap<std::size_t, std::string> near;
    for (const std::string& name : names) {
        const std::u32string letters = decode_utf8(lower_case(name));
        const std::size_t distance = edit_distance(wanted, letters);
        if (distance <= (wanted.size() > 4 ? 2U : 1U) ||
            (wanted.size() > 2 && letters.starts_with(wanted))) {
            near.emplace(distance, name);
        }
    }
    std::vector<std::string> best;
    for (auto next = near.begin(); next != near.end() && best.size() < most; ++next) {
        best.push_back(next->second);
    }
    return best;
}

}  // namespace arcade::hosted
