#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/store/database.hpp"

namespace arcade::store {

/// A statement whose parameters are bound in order. It throws what SQLiteCpp throws.
class Query {
public:
    template <class... Values>
    Query(Database& database, const std::string& sql, const Values&... values)
        : statement_(database.prepare(sql)) {
        (bind(++bound_, values), ...);
    }

    /// Returns how many rows it changed.
    int run() { return statement_->exec(); }
    bool next() { return statement_->executeStep(); }

    [[nodiscard]] std::string text(const char* column) const {
        return statement_->getColumn(column).getString();
    }

    template <class T = std::int64_t>
    [[nodiscard]] T number(const char* column) const {
        return static_cast<T>(statement_->getColumn(column).getInt64());
    }

    [[nodiscard]] double real(const char* column) const {
        return statement_->getColumn(column).getDouble();
    }

    /// What `read` makes of each row.
    template <class Reader>
    [[nodiscard]] auto rows(Reader read) {
        std::vector<decltype(read(*this))> all;
        while (next()) {
            all.push_back(read(*this));
        }
        return all;
    }

private:
    void bind(int index, const std::string& text) { statement_->bind(index, text); }
    void bind(int index, std::string_view text) { statement_->bind(index, std::string(text)); }
    void bind(int index, double number) { statement_->bind(index, number); }

    template <class Value>
    void bind(int index, const std::optional<Value>& value) {
        value ? bind(index, *value) : statement_->bind(index);
    }

    template <class Number>
    void bind(int index, Number number) {
        statement_->bind(index, static_cast<std::int64_t>(number));
    }

    Database::Statement statement_;
    int bound_ = 0;
};

}  // namespace arcade::store
