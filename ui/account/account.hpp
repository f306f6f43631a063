#pragma once

#include <string>
#include <vector>

#include "engine/core/result.hpp"

namespace arcade::account {

/// An SSH key, as `ssh-keygen -l` names it.
struct PublicKey {
    /// "ssh-ed25519".
    std::string type;
    /// "SHA256:" and 43 characters.
    std::string fingerprint;

    bool operator==(const PublicKey&) const = default;
};

struct StoredKey {
    PublicKey key;
    /// "2026-12-26".
    std::string added;
};

/// What lets one guest into a hosted arcade: their keys and their ticket.
class Account {
public:
    virtual ~Account() = default;

    [[nodiscard]] virtual Result<std::vector<StoredKey>> keys() const = 0;
    virtual Status remove_key(const PublicKey& key) = 0;
    /// Returns the new ticket, which cannot be read again.
    virtual Result<std::string> replace_ticket() = 0;
};

}  // namespace arcade::account
