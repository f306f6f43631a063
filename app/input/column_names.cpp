#include "app/input/column_names.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace arcade::app {

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::ranges::replace_if(plain, [](char c) { return c == '_' || c == '-' || c == '\n'; }, ' ');
    return std::string(trim(plain.substr(0, plain.size() - (plain.ends_with(':') ? 1 : 0))));
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

Columns columns_named(const Cells& names, std::initializer_list<std::string_view> wanted) {
    Columns found;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (is_among(names[column], wanted)) {
            found.push_back(column);
        }
    }
    return found;
}

std::map<std::string, Columns> numbered_columns(const Cells& names) {
    std::map<std::string, std::multimap<int, std::size_t>> by_stem;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string_view name = names[column];
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        if (const std::optional<int> number = parse_integer(name.substr(digits))) {
            const std::string_view stem = name.substr(0, digits);
            by_stem[std::string(stem.substr(0, stem.find_last_not_of(" .#") + 1))].emplace(*number,
                                                                                           column);
        }
    }
    std::map<std::string, Columns> families;
    for (const auto& [stem, members] : by_stem) {
        const int first = std::min(members.begin()->first, 1);
        Columns columns;
        for (const auto& [number, column] : members) {
            if (number == first + std::ssize(columns)) {
                columns.push_back(column);
            }
        }
        if (columns.size() == members.size() && columns.size() > 1) {
            families[stem] = std::move(columns);
        }
    }
    return families;
}

Columns columns_of_field(const Cells& names, std::string_view field) {
    const auto named = [&](std::string_view name) {
        return columns_named(names, {plain_name(name)});
    };
    if (const Columns whole = named(field); !whole.empty()) {
        return whole.size() == 1 ? whole : Columns{};
    }
    if (const auto families = numbered_columns(names); families.contains(plain_name(field))) {
        return families.at(plain_name(field));
    }
    Columns listed;
    for (const std::string_view item : split(field, ",")) {
        const std::size_t dots = item.find("..");
        const Columns first = named(item.substr(0, dots));
        const Columns last = dots == std::string_view::npos ? first : named(item.substr(dots + 2));
        if (first.size() != 1 || last.size() != 1 || first > last) {
            return {};
        }
        for (std::size_t column = first.front(); column <= last.front(); ++column) {
            listed.push_back(column);
        }
    }
    return listed;
}

}  // namespace arcade::app
