#include "app/host/server/guest_requests.hpp"

#include "app/host/system/guest_link.hpp"

namespace arcade::host {

Result<std::string> answer_guest(GuestList& guests, Orders& orders, const std::string& player,
                                 bool is_owner, const Message& request) {
    switch (static_cast<GuestRequest>(request.tag)) {
        case GuestRequest::find_player:
            return guests.find_player(request.text);
        case GuestRequest::list_keys: {
            std::string fields;
            for (const auto& [key, added] : guests.keys(player)) {
                fields += join_fields({key.type, key.fingerprint, added});
            }
            return fields;
        }
        case GuestRequest::remove_key:
            guests.remove_key(player, request.text);
            return std::string();
        case GuestRequest::replace_ticket:
            return guests.replace_ticket(player);
        case GuestRequest::order:
            return orders.obey(player, is_owner, request.text);
    }
    return Error{"The host takes no such request."};
}

}  // namespace arcade::host
