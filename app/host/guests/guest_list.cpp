#include "app/host/guests/guest_list.hpp"

#include <stdexcept>

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include "app/host/guests/secret.hpp"

namespace arcade::host {
namespace {

constexpr int schema_version = 1;
constexpr int busy_timeout_ms = 5000;

constexpr const char* schema = R"(
    CREATE TABLE IF NOT EXISTS version (number INTEGER NOT NULL);
    CREATE TABLE IF NOT EXISTS door (code TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS guest (
        id TEXT PRIMARY KEY,  -- Name::key()
        name TEXT NOT NULL,
        ticket_hash TEXT NOT NULL,
        banned INTEGER NOT NULL DEFAULT 0,
        connections INTEGER NOT NULL DEFAULT 0,
        last_seen INTEGER NOT NULL DEFAULT (unixepoch()));
    CREATE TABLE IF NOT EXISTS public_key (
        fingerprint TEXT NOT NULL,
        guest TEXT NOT NULL REFERENCES guest,
        type TEXT NOT NULL,
        added INTEGER NOT NULL DEFAULT (unixepoch()),
        UNIQUE (fingerprint, guest));
    CREATE INDEX IF NOT EXISTS public_key_by_guest ON public_key (guest);
)";

const std::string select_guests = R"(
    SELECT name, banned, (SELECT count(*) FROM public_key WHERE guest = id), connections,
           strftime('%Y-%m-%d %H:%M', last_seen, 'unixepoch', 'localtime')
    FROM guest )";

template <class... Values>
SQLite::Statement query(const SQLite::Database& database, const std::string& sql,
                        const Values&... values) {
    SQLite::Statement statement(database, sql);
    if constexpr (sizeof...(values) > 0) {
        SQLite::bind(statement, values...);
    }
    return statement;
}

/// The first column of the first row, or nothing without a row.
std::string first_text(SQLite::Statement statement) {
    return statement.executeStep() ? statement.getColumn(0).getString() : "";
}

int first_number(SQLite::Statement statement) {
    return statement.executeStep() ? statement.getColumn(0).getInt() : 0;
}

Guest guest_in(const SQLite::Statement& row) {
    return {.name = row.getColumn(0).getString(),
            .banned = row.getColumn(1).getInt() != 0,
            .keys = row.getColumn(2).getInt(),
            .connections = row.getColumn(3).getInt(),
            .last_seen = row.getColumn(4).getString()};
}

void create_tables(SQLite::Database& database) {
    database.exec("PRAGMA journal_mode = WAL");
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    database.exec(schema);
    if (first_number(query(database, "SELECT count(*) FROM version")) == 0) {
        query(database, "INSERT INTO version VALUES (?)", schema_version).exec();
        query(database, "INSERT INTO door VALUES (?)", new_secret()).exec();
    }
    transaction.commit();
}

SQLite::Database open_guest_list(const std::string& path) {
    try {
        SQLite::Database database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                  busy_timeout_ms);
        if (!database.tableExists("version")) {
            create_tables(database);
        }
        if (first_number(query(database, "SELECT number FROM version")) != schema_version) {
            throw std::runtime_error("another version of the arcade wrote it");
        }
        return database;
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(
            fmt::format("The list of guests, {}, cannot be opened: {}.", path, failure.what()));
    }
}

/// While it lives, a commit does not wait for the disk, and so a power cut may undo it.
class WithoutSync {
public:
    explicit WithoutSync(SQLite::Database& database) : database_(database) {
        database_.exec("PRAGMA synchronous = NORMAL");
    }
    WithoutSync(const WithoutSync&) = delete;
    WithoutSync& operator=(const WithoutSync&) = delete;
    ~WithoutSync() { database_.tryExec("PRAGMA synchronous = FULL"); }

private:
    SQLite::Database& database_;
};

}  // namespace

GuestList::GuestList(const std::string& host_folder)
    : database_(open_guest_list(host_folder + "/guests.db")) {}

std::string GuestList::door_code() const {
    std::string code = first_text(query(database_, "SELECT code FROM door"));
    if (code.empty()) {
        throw std::runtime_error("There is no door code. Make one with: arcade host code --new");
    }
    return code;
}

std::string GuestList::replace_door_code() {
    std::string code = new_secret();
    query(database_, "REPLACE INTO door (rowid, code) VALUES (1, ?)", code).exec();
    return code;
}

std::optional<Guest> GuestList::find(const Name& name) const {
    SQLite::Statement row = query(database_, select_guests + "WHERE id = ?", name.key());
    return row.executeStep() ? std::optional(guest_in(row)) : std::nullopt;
}

std::vector<Guest> GuestList::everyone() const {
    std::vector<Guest> guests;
    for (auto row = query(database_, select_guests + "ORDER BY id"); row.executeStep();) {
        guests.push_back(guest_in(row));
    }
    return guests;
}

int GuestList::count() const {
    return first_number(query(database_, "SELECT count(*) FROM guest"));
}

bool GuestList::claim(const Name& name, std::string_view ticket,
                      const std::optional<PublicKey>& key) {
    SQLite::Transaction transaction(database_, SQLite::TransactionBehavior::IMMEDIATE);
    if (find(name)) {
        return false;
    }
    query(database_, "INSERT INTO guest (id, name, ticket_hash) VALUES (?, ?, ?)", name.key(),
          name.spelling(), hash_of_secret(ticket))
        .exec();
    if (key) {
        add_key(name, *key);
    }
    transaction.commit();
    return true;
}

void GuestList::set_banned(const Name& name, bool banned) {
    query(database_, "UPDATE guest SET banned = ? WHERE id = ?", banned ? 1 : 0, name.key()).exec();
}

bool GuestList::is_ticket(const Name& name, std::string_view typed) const {
    return matches_hash(
        typed,
        first_text(query(database_, "SELECT ticket_hash FROM guest WHERE id = ?", name.key())));
}

std::string GuestList::replace_ticket(const Name& name) {
    std::string ticket = new_secret();
    const int changed = query(database_, "UPDATE guest SET ticket_hash = ? WHERE id = ?",
                              hash_of_secret(ticket), name.key())
                            .exec();
    if (changed == 0) {
        throw std::runtime_error(fmt::format("Nobody here is called {}.", name.spelling()));
    }
    return ticket;
}

std::string GuestList::reset_credentials(const Name& name) {
    SQLite::Transaction transaction(database_, SQLite::TransactionBehavior::IMMEDIATE);
    query(database_, "DELETE FROM public_key WHERE guest = ?", name.key()).exec();
    std::string ticket = replace_ticket(name);
    transaction.commit();
    return ticket;
}

std::vector<account::StoredKey> GuestList::keys(const Name& name) const {
    SQLite::Statement row = query(database_,
                                  "SELECT type, fingerprint, date(added, 'unixepoch', 'localtime') "
                                  "FROM public_key WHERE guest = ? ORDER BY rowid",
                                  name.key());
    std::vector<account::StoredKey> found;
    while (row.executeStep()) {
        found.push_back({{row.getColumn(0).getString(), row.getColumn(1).getString()},
                         row.getColumn(2).getString()});
    }
    return found;
}

bool GuestList::has_key(const Name& name, const PublicKey& key) const {
    return query(database_, "SELECT 1 FROM public_key WHERE fingerprint = ? AND guest = ?",
                 key.fingerprint, name.key())
        .executeStep();
}

bool GuestList::is_banned(const PublicKey& key) const {
    return query(database_,
                 "SELECT 1 FROM public_key JOIN guest ON guest = id "
                 "WHERE fingerprint = ? AND banned",
                 key.fingerprint)
        .executeStep();
}

bool GuestList::add_key(const Name& name, const PublicKey& key) {
    query(database_,
          "INSERT OR IGNORE INTO public_key (fingerprint, guest, type) SELECT ?1, ?2, ?3 "
          "WHERE (SELECT count(*) FROM public_key WHERE guest = ?2) < ?4",
          key.fingerprint, name.key(), key.type, most_keys)
        .exec();
    return has_key(name, key);
}

void GuestList::remove_key(const Name& name, const PublicKey& key) {
    query(database_, "DELETE FROM public_key WHERE fingerprint = ? AND guest = ?", key.fingerprint,
          name.key())
        .exec();
}

void GuestList::note_connections(const Name& name, int connections) {
    const WithoutSync quickly(database_);
    query(database_, "UPDATE guest SET connections = ?, last_seen = unixepoch() WHERE id = ?",
          connections, name.key())
        .exec();
}

void GuestList::note_nobody_connected() {
    database_.exec("UPDATE guest SET connections = 0 WHERE connections > 0");
}

}  // namespace arcade::host
