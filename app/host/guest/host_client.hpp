#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/host/system/guest_link.hpp"
#include "engine/hosted/bulletin.hpp"
#include "ui/account/account.hpp"

namespace arcade::app {

/// Asks the host's main process for what is in guests.db.
class HostClient final : public account::Account {
public:
    explicit HostClient(int link = host::guest_link_descriptor) : link_(link) {}

    /// As hosted::FindPlayer.
    [[nodiscard]] Result<std::string> find_player(std::string_view typed) const;

    /// As hosted::Context::order.
    [[nodiscard]] Result<std::string> order(hosted::Order order, std::string_view text) const;

    [[nodiscard]] Result<std::vector<account::StoredKey>> keys() const override;
    Status remove_key(const account::PublicKey& key) override;
    Result<std::string> replace_ticket() override;

private:
    [[nodiscard]] Result<std::string> ask(host::GuestRequest request,
                                          std::string_view text = {}) const;

    int link_;
};

}  // namespace arcade::app
