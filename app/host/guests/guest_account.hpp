#pragma once

#include <string>
#include <vector>

#include "app/host/guests/name.hpp"
#include "ui/account/account.hpp"

namespace arcade::host {

/// One guest's own part of the guest list. The file is open only during a call, so that a guest
/// who never looks at their keys spends no memory on it.
class GuestAccount final : public account::Account {
public:
    GuestAccount(std::string host_folder, Name name);

    [[nodiscard]] Result<std::vector<account::StoredKey>> keys() const override;
    Status remove_key(const account::PublicKey& key) override;
    Result<std::string> replace_ticket() override;

private:
    std::string host_folder_;
    Name name_;
};

}  // namespace arcade::host
