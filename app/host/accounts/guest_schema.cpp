#include "app/host/accounts/guest_schema.hpp"

#include <array>

#include <fmt/format.h>

namespace arcade::host {
namespace {

/// A released step never changes.
constexpr std::array<const char*, guest_schema_version> guest_migrations{R"(
CREATE TABLE version (number INTEGER NOT NULL);
CREATE TABLE door (code TEXT NOT NULL);
CREATE TABLE guest (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    ticket_hash TEXT NOT NULL,
    banned INTEGER NOT NULL DEFAULT 0,
    connections INTEGER NOT NULL DEFAULT 0,
    last_seen INTEGER NOT NULL DEFAULT (unixepoch()));
CREATE TABLE public_key (
    fingerprint TEXT NOT NULL,
    guest TEXT NOT NULL,
    type TEXT NOT NULL,
    added INTEGER NOT NULL DEFAULT (unixepoch()),
    UNIQUE (fingerprint, guest));
CREATE INDEX public_key_by_guest ON public_key (guest);
)",
                                                                         R"(
CREATE TABLE account (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL UNIQUE,  -- what its keys, and its rows in arcade.db, hang on
    name TEXT NOT NULL,           -- what it signs in with
    ticket_hash TEXT NOT NULL,    -- empty if damage has lost it
    banned INTEGER NOT NULL DEFAULT 0,
    connections INTEGER NOT NULL DEFAULT 0,
    last_seen INTEGER NOT NULL DEFAULT (unixepoch()));

-- Version 1 could give two guests one spelling, and so one set of games. The first keeps those.
INSERT INTO account
    SELECT rowid, name || iif(nth = 1, '', '~' || nth), name, ticket_hash, banned, connections, last_seen
    FROM (SELECT rowid, *, row_number() OVER (PARTITION BY name ORDER BY rowid) AS nth FROM guest);

ALTER TABLE public_key RENAME TO old_keys;
DROP INDEX public_key_by_guest;
CREATE TABLE public_key (
    fingerprint TEXT NOT NULL,
    player TEXT NOT NULL,
    type TEXT NOT NULL,
    added INTEGER NOT NULL DEFAULT (unixepoch()),
    UNIQUE (fingerprint, player));
CREATE INDEX public_key_by_player ON public_key (player);
INSERT OR IGNORE INTO public_key
    SELECT fingerprint, coalesce(player, old_keys.guest), type, added
    FROM old_keys LEFT JOIN guest ON guest.id = old_keys.guest
        LEFT JOIN account ON account.id = guest.rowid
    ORDER BY old_keys.rowid;
DROP TABLE old_keys;
DROP TABLE guest;
)",
                                                                         R"(
ALTER TABLE account ADD COLUMN organiser INTEGER NOT NULL DEFAULT 0;
ALTER TABLE account ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;
UPDATE account SET organiser = 0, muted = 0;
)"};

}  // namespace

int guest_schema_in(store::Database& database) {
    return database.tableExists("version")
               ? database.execAndGet("SELECT max(number) FROM version").getInt()
               : 0;
}

void upgrade_guests(store::Database& database, int version) {
    for (int from = guest_schema_in(database); from < version; ++from) {
        database.exec(guest_migrations.at(from));
    }
    database.exec(fmt::format("DELETE FROM version; INSERT INTO version VALUES ({})", version));
}

}  // namespace arcade::host
