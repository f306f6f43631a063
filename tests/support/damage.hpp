#pragma once

#include <map>
#include <string>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace arcade::test {

/// Of each table and index, and of the schema.
inline std::map<std::string, int> root_pages(const std::string& path) {
    std::map<std::string, int> roots{{"sqlite_schema", 1}};
    const SQLite::Database database(path, SQLite::OPEN_READWRITE, 5000);
    for (SQLite::Statement row(database, "SELECT name, rootpage FROM sqlite_schema");
         row.executeStep();) {
        roots[row.getColumn(0).getString()] = row.getColumn(1).getInt();
    }
    return roots;
}

inline std::string with_page_zeroed(std::string bytes, int page) {
    constexpr std::size_t size = 4096;
    return bytes.replace((page - 1) * size, size, size, '\0');
}

/// Each table's rows, as text.
inline std::map<std::string, std::string> contents_of(const std::string& path) {
    std::map<std::string, std::string> tables;
    const SQLite::Database database(path, SQLite::OPEN_READWRITE, 5000);
    SQLite::Statement table(
        database,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'");
    while (table.executeStep()) {
        const std::string name = table.getColumn(0);
        std::string& text = tables[name];
        for (SQLite::Statement row(database, "SELECT * FROM " + name); row.executeStep();
             text += '\n') {
            for (int column = 0; column < row.getColumnCount(); ++column) {
                text += row.getColumn(column).getString() + '|';
            }
        }
    }
    return tables;
}

}  // namespace arcade::test
