#pragma once

#include <string_view>

#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

namespace arcade::blackjack {

/// Both tables are saved as this kind of game, and told apart by the option "table".
inline constexpr std::string_view game_kind = "blackjack";

enum class Table { house, casino };

[[nodiscard]] constexpr std::string_view name_of(Table table) {
    return table == Table::house ? "house" : "casino";
}

/// What the table's statistics are grouped under.
[[nodiscard]] inline Fields category_of(Table table) {
    return {{"table", std::string(name_of(table))}};
}

[[nodiscard]] Result<Table> parse_table(std::string_view text);

/// The table that a saved game's options name.
[[nodiscard]] Result<Table> table_of(const Fields& options);

/// Whether the options are those of a game at this table.
Status check_table(const Fields& options, Table expected);

}  // namespace arcade::blackjack
