#include "app/store/migration.hpp"

#include <fmt/format.h>

#include "app/store/query.hpp"
#include "app/store/schema.hpp"

namespace arcade::store {
namespace {

int marked_version(Database& database) {
    Query row(database, "PRAGMA user_version");
    row.next();
    return row.number<int>("user_version");
}

void migrate_in_ranges(Database& database, const char* sql, const Progress& progress) {
    constexpr std::int64_t ranges = 10;
    constexpr std::int64_t noticeable = 2000;
    const std::int64_t last = database.execAndGet("SELECT max(id) FROM old_games").getInt64();
    const std::int64_t size = last / ranges + 1;
    for (std::int64_t range = 0; range < ranges; ++range) {
        Query(database, sql, range * size, (range + 1) * size - 1).run();
        if (progress && last >= noticeable) {
            progress(static_cast<int>(100 * (range + 1) / ranges));
        }
    }
}

}  // namespace

int version_of(Database& database) {
    if (const int marked = marked_version(database); marked > 0) {
        return marked;
    }
    if (database.tableExists("format")) {
        return std::max(2, database.execAndGet("SELECT max(version) FROM format").getInt());
    }
    return database.tableExists("games") ? 1 : 0;
}

void migrate(Database& database, const Progress& progress) {
    if (marked_version(database) != schema_version) {
        migrate_to(schema_version, database, progress);
    }
}

void migrate_to(int target, Database& database, const Progress& progress) {
    for (int version = version_of(database); version < target; ++version) {
        const Migration& step = migrations.at(version);
        database.exec(step.before);
        if (step.each_range != nullptr) {
            migrate_in_ranges(database, step.each_range, progress);
        }
        database.exec(step.after);
    }
    database.exec(fmt::format("PRAGMA user_version = {}", target));
    if (database.tableExists("format")) {
        database.exec(fmt::format("DELETE FROM format; INSERT INTO format VALUES ({})", target));
    }
}

std::unique_ptr<Database> migrated_copy(Database& database, const Progress& progress) {
    auto copy = std::make_unique<Database>(":memory:", SQLite::OPEN_READWRITE);
    copy->exec("PRAGMA temp_store = MEMORY");
    {
        SQLite::Backup backup(*copy, database);
        copy_pages(backup, -1);
    }
    migrate(*copy, progress);
    return copy;
}

}  // namespace arcade::store
