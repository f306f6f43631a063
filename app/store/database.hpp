#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace arcade::store {

/// A connection that keeps its statements, since preparing one costs more than running it.
class Database : public SQLite::Database {
public:
    struct PutBack {
        std::unique_ptr<SQLite::Statement>* place = nullptr;
        void operator()(SQLite::Statement* statement) const;
    };
    using Statement = std::unique_ptr<SQLite::Statement, PutBack>;

    using SQLite::Database::Database;

    /// It must not outlive the connection. Its parameters keep their values from the last use.
    [[nodiscard]] Statement prepare(const std::string& sql);

    /// The last connection to close otherwise copies the log back, and so writes to the file.
    void close_without_checkpoint();

private:
    std::unordered_map<std::string, std::unique_ptr<SQLite::Statement>> idle_;
};

/// A step of a backup, or with -1 all the rest. Unlike SQLiteCpp's, it throws if a file is locked.
void copy_pages(SQLite::Backup& backup, int pages);

}  // namespace arcade::store
