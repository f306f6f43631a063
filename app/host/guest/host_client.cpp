#include "app/host/guest/host_client.hpp"

#include "app/host/system/messages.hpp"

namespace arcade::app {

using host::GuestRequest;

Result<std::string> HostClient::ask(GuestRequest request, std::string_view text) const {
    // It waits for as long as it takes, since a ticket that came late would be kept but not shown.
    const std::optional<host::Message> answer =
        host::send_message(link_, static_cast<char>(request), text)
            ? host::receive_message(link_, host::Sender::trusted)
            : std::nullopt;
    if (!answer) {
        return Error{"The host does not answer."};
    }
    if (answer->tag != static_cast<char>(host::GuestAnswer::done)) {
        return Error{answer->text};
    }
    return answer->text;
}

Result<std::string> HostClient::find_player(std::string_view typed) const {
    return ask(GuestRequest::find_player, typed);
}

Result<std::string> HostClient::order(hosted::Order order, std::string_view text) const {
    return ask(GuestRequest::order, static_cast<char>(order) + std::string(text));
}

Result<std::vector<account::StoredKey>> HostClient::keys() const {
    return ask(GuestRequest::list_keys).map([](const std::string& text) {
        const std::vector<std::string> fields = host::split_fields(text);
        std::vector<account::StoredKey> keys;
        for (std::size_t first = 0; first + 2 < fields.size(); first += 3) {
            keys.push_back({{fields[first], fields[first + 1]}, fields[first + 2]});
        }
        return keys;
    });
}

Status HostClient::remove_key(const account::PublicKey& key) {
    const Result<std::string> removed = ask(GuestRequest::remove_key, key.fingerprint);
    return removed ? Status{} : removed.error();
}

Result<std::string> HostClient::replace_ticket() {
    return ask(GuestRequest::replace_ticket);
}

}  // namespace arcade::app
