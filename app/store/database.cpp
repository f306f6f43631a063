#include "app/store/database.hpp"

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

}  // namespace arcade::store
