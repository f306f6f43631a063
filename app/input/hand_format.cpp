#include "app/input/hand_format.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/column_names.hpp"
#include "engine/blackjack/card_notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

bool names_hands(std::string_view name) {
    return is_among(name, {"hand", "hands", "cards", "player hand", "player cards"});
}

/// The player's cards, in one column or in one each. None unless the header has just one such.
Columns columns_of_hand(const Cells& names) {
    std::vector<Columns> found;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (names_hands(names[column])) {
            found.push_back({column});
        }
    }
    for (auto& [stem, columns] : numbered_columns(names)) {
        if (is_among(stem, {"card", "player card"})) {
            found.push_back(std::move(columns));
        }
    }
    return found.size() == 1 ? found.front() : Columns{};
}

/// The last of the player's numbered cards must not pass for the dealer's.
bool is_family(const Columns& columns, const Cells& names) {
    return std::ranges::any_of(numbered_columns(names),
                               [&](const auto& family) { return family.second == columns; });
}

/// The last cell is the dealer's.
Result<std::string> join_hand(Cells cells) {
    for (std::string& cell : cells) {
        // Data frames write a whole number as 10.0.
        cell.resize(cell.size() - (cell.ends_with(".0") ? 2 : 0));
    }
    const std::string up = std::move(cells.back());
    cells.pop_back();
    // With a card to each column, 11 is no total.
    return cells.size() == 1 ? fmt::format("{} v {}", cells.front(), up)
                             : fmt::format("[{}] v {}", fmt::join(cells, ","), up);
}

}  // namespace

bool HandFormat::recognises(std::string_view text) const {
    return blackjack::parse_hand_against(text) || blackjack::parse_ranks(text);
}

bool HandFormat::is_heading(std::string_view name) const {
    return names_hands(name);
}

std::optional<Layout> HandFormat::layout(const Cells& names, const Columns& chosen) const {
    Columns columns = chosen.empty() ? columns_of_hand(names) : chosen;
    Columns dealers = columns_named(names, {"up", "upcard", "up card", "dealer", "dealer card",
                                            "dealer up", "dealer upcard", "dealer up card"});
    if (columns.empty() || (dealers.size() > 1 && chosen.size() < 2)) {
        return std::nullopt;
    }
    if (dealers.size() == 1 && std::ranges::count(columns, dealers.front()) == 0) {
        columns.push_back(dealers.front());
    } else if (columns.size() == 1) {
        return Layout{columns, [](const Cells& cells) { return cells.front(); }};
    } else if (is_family(columns, names)) {
        return std::nullopt;
    }
    return Layout{std::move(columns), join_hand};
}

}  // namespace arcade::app
