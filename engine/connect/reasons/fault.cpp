#include <array>

#include "engine/connect/reasons/reason.hpp"

namespace arcade::connect {
namespace {

struct FaultWords {
    std::string_view name;
    std::string_view label;
};

/// In the order of Fault.
constexpr std::array<FaultWords, 19> fault_words{{
    {"missed-win", "misses a win"},
    {"missed-block", "misses a block"},
    {"under-threat", "under a threat"},
    {"missed-double-threat", "misses a double"},
    {"allowed-double-threat", "allows a double"},
    {"spoiled-threat", "spoils a threat"},
    {"allowed-forced-win", "loses by force"},
    {"missed-forced-win", "lets a win go"},
    {"allowed-threat", "allows a threat"},
    {"missed-threat", "misses a threat"},
    {"odd-even", "odd and even rows"},
    {"lost-threat", "loses a threat"},
    {"missed-defence", "misses a defence"},
    {"safe-moves", "loses safe moves"},
    {"lost-cell", "gives up a cell"},
    {"key-cell", "loses a key cell"},
    {"deep", "a deep mistake"},
    {"slower-win", "wins more slowly"},
    {"quicker-loss", "loses sooner"},
}};

}  // namespace

std::string_view name_of(Fault fault) {
    return fault_words.at(static_cast<std::size_t>(fault)).name;
}

std::string_view label_of(Fault fault) {
    return fault_words.at(static_cast<std::size_t>(fault)).label;
}

}  // namespace arcade::connect
