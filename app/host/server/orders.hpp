#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/host/accounts/guest_list.hpp"
#include "engine/hosted/bulletin.hpp"

namespace arcade::host {

/// What the orders ask of the rest of the host.
struct OrderHooks {
    std::function<std::string()> invitation;
    /// Whether that player is here as the owner, from the menu.
    std::function<bool(const std::string&)> is_owner;
    /// Enforces the bans.
    std::function<void()> bans_changed;
    GuestFile::Log log;
};

/// Carries out what organisers ask, and keeps the bulletin. It goes by guests.db, and believes
/// nothing that an arcade says of its guest. Its members throw GuestFileError.
class Orders {
public:
    Orders(std::string host_folder, hosted::Offer offer, GuestList& guests, OrderHooks hooks);

    /// The request is a hosted::Order and then its text. `from_owner` is for the owner's own
    /// connection, whatever its name.
    Result<std::string> obey(const std::string& player, bool from_owner, std::string_view request);
    /// The speaker is empty for the owner's command.
    Status announce(const std::string& speaker, std::string_view typed);
    /// Tells the guests who is an organiser, muted or banned now.
    Status publish();

private:
    Status tell_guests() const;
    Result<std::string> discipline(const std::string& organiser, hosted::Order order,
                                   std::string_view name);

    std::string folder_;
    GuestList& guests_;
    OrderHooks hooks_;
    hosted::Bulletin bulletin_;
};

}  // namespace arcade::host
