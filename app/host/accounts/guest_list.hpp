#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/host/accounts/guest_file.hpp"
#include "app/host/accounts/name.hpp"
#include "app/host/accounts/name_index.hpp"
#include "app/host/hub/account_rows.hpp"
#include "ui/account/account.hpp"

namespace arcade::host {

using account::PublicKey;

struct Guest {
    /// The account's own name, on which all that it owns hangs. It is unique, and never changes.
    std::string player;
    bool banned = false;
    bool organiser = false;
    bool muted = false;
    /// False if damage has lost it.
    bool has_ticket = true;
    int keys = 0;
    /// As the host last noted it, which means nothing once the host has stopped.
    int connections = 0;
    /// "2026-12-26 14:05", in local time.
    std::string last_seen;
};

/// The accounts of a hosted arcade, with their keys, tickets and bans, and the door code. A name is
/// what somebody typed, and a player is a Guest::player. What reads or writes throws
/// GuestFileError.
class GuestList {
public:
    static constexpr int most_keys = 20;

    /// Opens guests.db in the host's folder, and makes or repairs it if need be.
    GuestList(std::string host_folder, GuestFile::Log log);

    /// For a host that is starting: nobody is connected, and every player in arcade.db has an
    /// account. It tells the owner of names that are alike.
    void prepare_to_host();
    void set_wait(std::chrono::milliseconds wait) { file_.set_wait(wait); }

    [[nodiscard]] std::string door_code();
    std::string replace_door_code();

    /// The players who may sign in with it, the likeliest first. Only old accounts share a name.
    [[nodiscard]] std::vector<std::string> players_called(std::string_view name) const {
        return names_.called(name);
    }
    /// Those, and the others whose names look like it.
    [[nodiscard]] std::set<std::string> players_like(const Name& name) const {
        return names_.alike(name.spelling());
    }
    /// As hosted::FindPlayer.
    [[nodiscard]] Result<std::string> find_player(std::string_view typed) const;

    [[nodiscard]] std::optional<Guest> find(const std::string& player);
    /// In the order of their names.
    [[nodiscard]] std::vector<Guest> everyone();
    /// Those who are organisers, muted or banned.
    [[nodiscard]] std::vector<Guest> marked();
    [[nodiscard]] hosted::Roster roster();
    [[nodiscard]] int count();

    /// The name's spelling becomes the player. False if it is taken, or looks like one that is.
    bool claim(const Name& name, std::string_view ticket, const std::optional<PublicKey>& key);
    /// Undoes a claim whose ticket never went out.
    void release(const std::string& player);
    void set_banned(const std::string& player, bool banned);
    /// An organiser is never muted.
    void set_organiser(const std::string& player, bool organiser);
    void set_muted(const std::string& player, bool muted);

    [[nodiscard]] bool is_ticket(const std::string& player, std::string_view typed);
    std::string replace_ticket(const std::string& player);
    /// Replaces the ticket and removes every key, in one step.
    std::string reset_credentials(const std::string& player);

    /// The oldest first.
    [[nodiscard]] std::vector<account::StoredKey> keys(const std::string& player);
    [[nodiscard]] bool has_key(const std::string& player, const std::string& fingerprint);
    /// Whether it belongs to anyone who is banned.
    [[nodiscard]] bool is_banned_key(const std::string& fingerprint);
    /// False if the guest already has `most_keys`.
    bool add_key(const std::string& player, const PublicKey& key);
    void remove_key(const std::string& player, const std::string& fingerprint);
    /// Release 2 stored a certificate's fingerprint. This puts that of its key in its place.
    void replace_certificate(const std::string& fingerprint, const PublicKey& key);

    /// Changes nothing, but fails if a change would.
    void try_writing();
    void note_connections(const std::string& player, int connections);

private:
    /// What `reader` makes of each row of the query.
    template <class Reader, class... Values>
    auto select(Reader reader, const std::string& sql, const Values&... values);
    template <class... Values>
    void change(const std::string& sql, const Values&... values);

    /// After the file has been opened again.
    void catch_up();
    void index_names();
    void restore_lost_accounts();

    std::string folder_;
    GuestFile::Log log_;
    GuestFile file_;
    NameIndex names_;
    int known_openings_ = 0;
};

}  // namespace arcade::host
