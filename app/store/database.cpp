#include "app/store/database.hpp"

#include <sqlite3.h>

namespace arcade::store {

void Database::PutBack::operator()(SQLite::Statement* statement) const {
    // One that has rows left would keep the file locked.
    statement->tryReset();
    place->reset(statement);
}

Database::Statement Database::prepare(const std::string& sql) {
    std::unique_ptr<SQLite::Statement>& place = idle_[sql];
    if (!place) {
        place = std::make_unique<SQLite::Statement>(*this, sql);
    }
    return {place.release(), PutBack{&place}};
}

void Database::close_without_checkpoint() {
    sqlite3_db_config(getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void copy_pages(SQLite::Backup& backup, int pages) {
    if (const int result = backup.executeStep(pages);
        result != SQLITE_OK && result != SQLITE_DONE) {
        throw SQLite::Exception(sqlite3_errstr(result), SQLITE_BUSY);
    }
}

}  // namespace arcade::store
