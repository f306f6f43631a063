#include "app/host/accounts/guest_list.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/accounts/guest_schema.hpp"
#include "app/host/accounts/secret.hpp"
#include "app/store/data_file.hpp"
#include "app/store/query.hpp"

namespace arcade::host {
namespace {

using store::Query;

const std::string select_guests = R"(
    SELECT player, banned, organiser, muted, ticket_hash <> '' AS has_ticket, connections,
        (SELECT count(*) FROM public_key WHERE player = account.player) AS keys,
        strftime('%Y-%m-%d %H:%M', last_seen, 'unixepoch', 'localtime') AS seen
    FROM account )";

Guest guest_in(const Query& row) {
    return {.player = row.text("player"),
            .banned = row.number<bool>("banned"),
            .organiser = row.number<bool>("organiser"),
            .muted = row.number<bool>("muted"),
            .has_ticket = row.number<bool>("has_ticket"),
            .keys = row.number<int>("keys"),
            .connections = row.number<int>("connections"),
            .last_seen = row.text("seen")};
}

std::string value_in(const Query& row) {
    return row.text("value");
}

hosted::Roster owners_of_games(const std::string& host_folder) {
    store::DataFile games(host_folder, {.purpose = store::Purpose::reading});
    hosted::Roster owners;
    games.read(
        [&](store::Database& database) { owners = hosted::account_rows::every_owner(database); });
    if (games.fault() != store::Fault::none) {
        throw GuestFileError(games.fault(), games.problem());
    }
    return owners;
}

}  // namespace

template <class Reader, class... Values>
auto GuestList::select(Reader reader, const std::string& sql, const Values&... values) {
    std::vector<std::invoke_result_t<Reader, const Query&>> rows;
    do {
        catch_up();
        file_.read([&](store::Database& database) {
            rows = Query(database, sql, values...).rows(reader);
        });
    } while (known_openings_ != file_.openings());
    return rows;
}

template <class... Values>
void GuestList::change(const std::string& sql, const Values&... values) {
    file_.write([&](store::Database& database) { Query(database, sql, values...).run(); });
    catch_up();
}

GuestList::GuestList(std::string host_folder, GuestFile::Log log)
    : folder_(std::move(host_folder)), log_(std::move(log)), file_(folder_, log_) {
    static_cast<void>(door_code());
}

void GuestList::catch_up() {
    const int known = std::exchange(known_openings_, file_.openings());
    if (known == known_openings_) {
        return;
    }
    try {
        index_names();
        if (file_.may_be_incomplete()) {
            restore_lost_accounts();
        }
    } catch (const GuestFileError&) {
        // Until this succeeds nothing can be read, and so no name can be taken.
        known_openings_ = known;
        throw;
    }
}

void GuestList::index_names() {
    NameIndex names;
    const auto read_names = [](const Query& row) {
        return std::pair(row.text("name"), row.text("player"));
    };
    for (const auto& [name, player] : select(read_names, "SELECT * FROM account ORDER BY id")) {
        names.add(name, player);
        if (player != name) {
            names.add(player, player);
        }
    }
    names_ = std::move(names);
}

/// A name that anything still bears is kept from strangers by an account without a ticket.
void GuestList::restore_lost_accounts() {
    std::vector<std::string> restored;
    const auto restore = [&](const std::string& player, bool banned) {
        change("INSERT INTO account (player, name, ticket_hash, banned) VALUES (?1, ?1, '', ?2)",
               player, banned);
        names_.add(player, player);
        restored.push_back(player);
    };
    for (const auto& [player, banned] : owners_of_games(folder_)) {
        // Guests can write there, and what is no name needs no keeping from strangers.
        if (!find(player) && Name::parse(player)) {
            restore(player, banned);
        }
    }
    // Version 1 kept these under a folded spelling.
    std::set<std::string> names = file_.names_seen();
    for (std::string& name :
         select(value_in,
                "SELECT player AS value FROM public_key EXCEPT SELECT player FROM account")) {
        names.insert(std::move(name));
    }
    for (const std::string& name : names) {
        const std::vector<std::string> players = players_called(name);
        if (players.empty()) {
            restore(name, false);
        } else if (players.size() == 1 && std::ranges::count(restored, players[0]) > 0) {
            change("UPDATE OR IGNORE public_key SET player = ? WHERE player = ?", players[0], name);
        }
    }
    if (!restored.empty()) {
        log_(
            fmt::format("guests.db had lost the tickets, and perhaps the bans, of {}. Their names "
                        "and games are kept for "
                        "them. Whoever "
                        "has no key left needs `arcade host ticket NAME`.",
                        fmt::join(restored, ", ")));
    }
}

void GuestList::prepare_to_host() {
    file_.renew_spare();
    restore_lost_accounts();
    file_.write_unimportant([](store::Database& database) {
        database.exec("UPDATE account SET connections = 0 WHERE connections > 0");
    });
    std::set<std::set<std::string>> groups;
    for (const std::string& name : select(value_in, "SELECT name AS value FROM account")) {
        const std::set<std::string> alike = names_.alike(name);
        if (alike.size() > 1 && groups.insert(alike).second) {
            log_(
                fmt::format("These guests' names look alike: {}. Each signs in as before, to their "
                            "own account.",
                            fmt::join(alike, ", ")));
        }
    }
}

std::string GuestList::door_code() {
    const std::vector<std::string> codes = select(value_in, "SELECT code AS value FROM door");
    if (!codes.empty()) {
        return codes.front();
    }
    change("INSERT OR IGNORE INTO door (rowid, code) VALUES (1, ?)", new_secret());
    if (count() > 0) {
        log_("guests.db had lost the door code. `arcade host code` prints the new one.");
    }
    return door_code();
}

std::string GuestList::replace_door_code() {
    std::string code = new_secret();
    change("REPLACE INTO door (rowid, code) VALUES (1, ?)", code);
    return code;
}

Result<std::string> GuestList::find_player(std::string_view typed) const {
    if (const std::vector<std::string> players = players_called(typed); !players.empty()) {
        return players.front();
    }
    return Name::parse(typed).map([](const Name& name) { return name.spelling(); });
}

std::optional<Guest> GuestList::find(const std::string& player) {
    const std::vector<Guest> found = select(guest_in, select_guests + "WHERE player = ?", player);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Guest> GuestList::everyone() {
    return select(guest_in, select_guests + "ORDER BY player COLLATE NOCASE");
}

std::vector<Guest> GuestList::marked() {
    return select(guest_in, select_guests + "WHERE organiser OR muted OR banned");
}

hosted::Roster GuestList::roster() {
    const auto entries = select(
        [](const Query& row) { return std::pair(row.text("player"), row.number<bool>("banned")); },
        "SELECT player, banned FROM account");
    return {entries.begin(), entries.end()};
}

int GuestList::count() {
    return std::stoi(select(value_in, "SELECT count(*) AS value FROM account").front());
}

bool GuestList::claim(const Name& name, std::string_view ticket,
                      const std::optional<PublicKey>& key) {
    const std::string& player = name.spelling();
    if (find(player) || !players_like(name).empty()) {
        return false;
    }
    file_.write([&](store::Database& database) {
        Query(database, "INSERT INTO account (player, name, ticket_hash) VALUES (?1, ?1, ?2)",
              player, hash_of_secret(ticket))
            .run();
        Query(database, "DELETE FROM public_key WHERE player = ?", player).run();
        if (key) {
            Query(database, "INSERT INTO public_key (fingerprint, player, type) VALUES (?, ?, ?)",
                  key->fingerprint, player, key->type)
                .run();
        }
    });
    names_.add(player, player);
    return true;
}

void GuestList::release(const std::string& player) {
    file_.write([&](store::Database& database) {
        Query(database, "DELETE FROM public_key WHERE player = ?", player).run();
        Query(database, "DELETE FROM account WHERE player = ?", player).run();
    });
    index_names();
}

void GuestList::set_banned(const std::string& player, bool banned) {
    change("UPDATE account SET banned = ? WHERE player = ?", banned, player);
}

void GuestList::set_organiser(const std::string& player, bool organiser) {
    change("UPDATE account SET organiser = ?1, muted = muted AND NOT ?1 WHERE player = ?2",
           organiser, player);
}

void GuestList::set_muted(const std::string& player, bool muted) {
    change("UPDATE account SET muted = ? WHERE player = ?", muted, player);
}

bool GuestList::is_ticket(const std::string& player, std::string_view typed) {
    const std::vector<std::string> hashes =
        select(value_in, "SELECT ticket_hash AS value FROM account WHERE player = ?", player);
    return !hashes.empty() && matches_hash(typed, hashes.front());
}

std::string GuestList::replace_ticket(const std::string& player) {
    std::string ticket = new_secret();
    change("UPDATE account SET ticket_hash = ? WHERE player = ?", hash_of_secret(ticket), player);
    if (!is_ticket(player, ticket)) {
        throw GuestFileError(store::Fault::other, "guests.db has no account for " + player);
    }
    return ticket;
}

std::string GuestList::reset_credentials(const std::string& player) {
    std::string ticket = new_secret();
    file_.write([&](store::Database& database) {
        Query(database, "DELETE FROM public_key WHERE player = ?", player).run();
        Query(database, "UPDATE account SET ticket_hash = ? WHERE player = ?",
              hash_of_secret(ticket), player)
            .run();
    });
    return ticket;
}

std::vector<account::StoredKey> GuestList::keys(const std::string& player) {
    const auto key_in = [](const Query& row) {
        return account::StoredKey{{row.text("type"), row.text("fingerprint")}, row.text("day")};
    };
    return select(key_in,
                  "SELECT type, fingerprint, date(added, 'unixepoch', 'localtime') AS day "
                  "FROM public_key WHERE player = ? ORDER BY rowid",
                  player);
}

bool GuestList::has_key(const std::string& player, const std::string& fingerprint) {
    return !select(value_in,
                   "SELECT 1 AS value FROM public_key WHERE fingerprint = ? AND player = ?",
                   fingerprint, player)
                .empty();
}

bool GuestList::is_banned_key(const std::string& fingerprint) {
    return !select(value_in,
                   "SELECT 1 AS value FROM public_key JOIN account USING (player) "
                   "WHERE fingerprint = ? AND banned",
                   fingerprint)
                .empty();
}

bool GuestList::add_key(const std::string& player, const PublicKey& key) {
    change(
        "INSERT OR IGNORE INTO public_key (fingerprint, player, type) SELECT ?1, ?2, ?3 "
        "WHERE (SELECT count(*) FROM public_key WHERE player = ?2) < ?4",
        key.fingerprint, player, key.type, most_keys);
    return has_key(player, key.fingerprint);
}

void GuestList::remove_key(const std::string& player, const std::string& fingerprint) {
    change("DELETE FROM public_key WHERE fingerprint = ? AND player = ?", fingerprint, player);
}

void GuestList::replace_certificate(const std::string& fingerprint, const PublicKey& key) {
    change("UPDATE OR REPLACE public_key SET fingerprint = ?, type = ? WHERE fingerprint = ?",
           key.fingerprint, key.type, fingerprint);
}

void GuestList::try_writing() {
    file_.write_unimportant([](store::Database& database) {
        Query(database, "REPLACE INTO version (rowid, number) VALUES (1, ?)", guest_schema_version)
            .run();
    });
}

void GuestList::note_connections(const std::string& player, int connections) {
    file_.write_unimportant([&](store::Database& database) {
        Query(database,
              "UPDATE account SET connections = ?, last_seen = unixepoch() WHERE player = ?",
              connections, player)
            .run();
    });
    catch_up();
}

}  // namespace arcade::host
