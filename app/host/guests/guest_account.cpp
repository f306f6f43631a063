#include "app/host/guests/guest_account.hpp"

#include <stdexcept>
#include <utility>

#include "app/host/guests/guest_list.hpp"

namespace arcade::host {
namespace {

/// The cause is left out, because it names the host's files.
Error unavailable() {
    return {"The host cannot reach its list of guests just now. Nothing has changed."};
}

}  // namespace

GuestAccount::GuestAccount(std::string host_folder, Name name)
    : host_folder_(std::move(host_folder)), name_(std::move(name)) {}

Result<std::vector<account::StoredKey>> GuestAccount::keys() const {
    try {
        return GuestList(host_folder_).keys(name_);
    } catch (const std::runtime_error&) {
        return unavailable();
    }
}

Status GuestAccount::remove_key(const account::PublicKey& key) {
    try {
        GuestList(host_folder_).remove_key(name_, key);
        return {};
    } catch (const std::runtime_error&) {
        return unavailable();
    }
}

Result<std::string> GuestAccount::replace_ticket() {
    try {
        return GuestList(host_folder_).replace_ticket(name_);
    } catch (const std::runtime_error&) {
        return unavailable();
    }
}

}  // namespace arcade::host
