#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <SQLiteCpp/Database.h>

#include "app/host/guests/name.hpp"
#include "ui/account/account.hpp"

namespace arcade::host {

using account::PublicKey;

struct Guest {
    /// As it was spelled when it was claimed.
    std::string name;
    bool banned = false;
    int keys = 0;
    /// As the host last noted it, which means nothing once the host has stopped.
    int connections = 0;
    /// "2026-12-26 14:05", in local time.
    std::string last_seen;
};

/// Who has a name in a hosted arcade, with their keys, tickets and bans, and the door code.
/// Several processes may have it open. Every member throws if the file cannot be used.
class GuestList {
public:
    static constexpr int most_keys = 20;

    /// Opens guests.db in the host's folder, or creates it. A damaged file is never replaced, since
    /// anyone could then take any name.
    explicit GuestList(const std::string& host_folder);

    [[nodiscard]] std::string door_code() const;
    std::string replace_door_code();

    [[nodiscard]] std::optional<Guest> find(const Name& name) const;
    /// In the order of their names.
    [[nodiscard]] std::vector<Guest> everyone() const;
    [[nodiscard]] int count() const;

    /// False if the name is taken.
    bool claim(const Name& name, std::string_view ticket, const std::optional<PublicKey>& key);
    void set_banned(const Name& name, bool banned);

    [[nodiscard]] bool is_ticket(const Name& name, std::string_view typed) const;
    std::string replace_ticket(const Name& name);
    /// Replaces the ticket and removes every key, in one step.
    std::string reset_credentials(const Name& name);

    /// The oldest first.
    [[nodiscard]] std::vector<account::StoredKey> keys(const Name& name) const;
    [[nodiscard]] bool has_key(const Name& name, const PublicKey& key) const;
    /// Whether it belongs to anyone who is banned.
    [[nodiscard]] bool is_banned(const PublicKey& key) const;
    /// False if the guest already has `most_keys`.
    bool add_key(const Name& name, const PublicKey& key);
    void remove_key(const Name& name, const PublicKey& key);

    void note_connections(const Name& name, int connections);
    void note_nobody_connected();

private:
    SQLite::Database database_;
};

}  // namespace arcade::host
