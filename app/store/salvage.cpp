#include "app/store/salvage.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/store/query.hpp"

namespace arcade::store {
namespace {

struct ColumnShape {
    std::string name;
    std::string type;
    bool nullable = false;
    /// An INTEGER PRIMARY KEY, which a record leaves null.
    bool is_rowid = false;

    [[nodiscard]] bool fits(const Value& value) const {
        if (std::holds_alternative<std::monostate>(value) || is_rowid) {
            return std::holds_alternative<std::monostate>(value) && (is_rowid || nullable);
        }
        // A whole number in a REAL column is stored as an integer.
        return std::holds_alternative<std::string>(value) == (type == "TEXT") &&
               (!std::holds_alternative<double>(value) || type == "REAL");
    }
};

/// Every table WITHOUT ROWID declares its key first, so its records are in the columns' order too.
class RowShape {
public:
    RowShape(Database& database, const std::string& name, bool has_rowid) : has_rowid_(has_rowid) {
        std::vector<std::string> names{"rowid"};
        for (Query row(database, "SELECT * FROM pragma_table_info(?)", name); row.next();) {
            const bool is_key = row.number<bool>("pk");
            const ColumnShape& column = columns_.emplace_back(ColumnShape{
                row.text("name"), row.text("type"), !is_key && !row.number<bool>("notnull"),
                has_rowid && is_key && row.text("type") == "INTEGER"});
            if (!column.is_rowid) {
                names.push_back(column.name);
            }
        }
        names.erase(names.begin(), names.begin() + (has_rowid ? 0 : 1));
        insert_ =
            fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", name, fmt::join(names, ", "),
                        fmt::join(std::string(names.size(), '?'), ", "));
    }

    [[nodiscard]] bool fits(const RawRow& row) const {
        return row.rowid.has_value() == has_rowid_ &&
               std::ranges::equal(columns_, row.values, &ColumnShape::fits);
    }

    void insert(Database& database, const RawRow& row) const {
        const Database::Statement statement = database.prepare(insert_);
        int bound = 0;
        const auto bind = [&]<class Type>(const Type& value) {
            if constexpr (std::is_same_v<Type, std::monostate>) {
                statement->bind(++bound);
            } else {
                statement->bind(++bound, value);
            }
        };
        if (row.rowid) {
            bind(*row.rowid);
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (!columns_[i].is_rowid) {
                std::visit(bind, row.values[i]);
            }
        }
        statement->exec();
    }

private:
    bool has_rowid_;
    std::vector<ColumnShape> columns_;
    std::string insert_;
};

using Shapes = std::vector<RowShape>;

Shapes shapes_of(Database& database) {
    return Query(database,
                 "SELECT name, wr FROM pragma_table_list "
                 "WHERE schema = 'main' AND name NOT GLOB 'sqlite_*'")
        .rows([&](const Query& row) {
            return RowShape(database, row.text("name"), !row.number<bool>("wr"));
        });
}

const RowShape* table_for(const Shapes& tables, const RawRow& row) {
    const auto found = std::ranges::find_if(tables, [&](const auto& one) { return one.fits(row); });
    return found == tables.end() ? nullptr : &*found;
}

/// The one whose tables take the most rows, since the file's own mark may be what was lost.
int likeliest_version(PageReader& damaged, int latest_version, const Upgrade& upgrade) {
    Database scratch(":memory:", SQLite::OPEN_READWRITE);
    std::vector<Shapes> versions;
    for (int version = 1; version <= latest_version; ++version) {
        upgrade(scratch, version);
        versions.push_back(shapes_of(scratch));
    }
    std::vector<std::int64_t> rows(versions.size());
    damaged.for_each_row([&](const RawRow& row) {
        for (std::size_t i = 0; i < versions.size(); ++i) {
            rows[i] += table_for(versions[i], row) != nullptr ? 1 : 0;
        }
    });
    return static_cast<int>(rows.rend() - std::ranges::max_element(rows.rbegin(), rows.rend()));
}

}  // namespace

void salvage(PageReader& damaged, Database& empty, int latest_version, const Upgrade& upgrade) {
    upgrade(empty, likeliest_version(damaged, latest_version, upgrade));
    const Shapes tables = shapes_of(empty);
    damaged.for_each_row([&](const RawRow& row) {
        if (const RowShape* const table = table_for(tables, row)) {
            table->insert(empty, row);
        }
    });
    upgrade(empty, latest_version);
}

}  // namespace arcade::store
