#include "engine/blackjack/table.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {

Result<Table> parse_table(std::string_view text) {
    for (const Table table : {Table::house, Table::casino}) {
        if (lower_case(trim(text)) == name_of(table)) {
            return table;
        }
    }
    return Error{fmt::format("{} is not a table. Choose house or casino.", quote(trim(text)))};
}

Result<Table> table_of(const Fields& options) {
    return parse_table(lookup(options, "table"));
}

Status check_table(const Fields& options, Table expected) {
    const Result<Table> table = table_of(options);
    if (!table) {
        return table.error();
    }
    if (*table != expected) {
        return Error{fmt::format("It was played at the {} table.", name_of(*table))};
    }
    return {};
}

}  // namespace arcade::blackjack
