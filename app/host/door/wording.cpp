#include "app/host/door/wording.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::host::wording {

std::string choose_another(std::string_view problem) {
    return fmt::format("{} Choose another by putting it before the @: ssh NAME@HOST", problem);
}

std::string taken() {
    return "That name is taken. If it is yours, give your ticket. If not, choose another by "
           "putting it before the @: ssh NAME@HOST";
}

std::string looks_like(std::string_view player) {
    return choose_another(fmt::format("That name is taken: it looks like {}.", quote(player)));
}

std::string cannot_keep(store::Fault fault) {
    const char* cause = "its list of guests cannot be used";
    if (fault == store::Fault::disk_full) {
        cause = "its disk is full";
    } else if (fault == store::Fault::locked) {
        cause = "another program has locked its list of guests";
    }
    return fmt::format("The host cannot do that just now: {}. Please try again later.", cause);
}

std::string key_added(const PublicKey& key) {
    return fmt::format("Your key is added, and will let you in from now on:\n    {} {}\n", key.type,
                       key.fingerprint);
}

std::string before_question(bool door_is_open) {
    if (door_is_open) {
        return taken();
    }
    return "New here? Give your host's door code.\nComing back? Give your ticket.\n"
           "Nothing shows as you type or paste.";
}

std::string too_many(std::string_view what, Clock::duration wait) {
    using namespace std::chrono;
    return fmt::format("There have been too many {} from your address. Try again in {}.", what,
                       wait < minutes(2) ? counted(ceil<seconds>(wait).count(), "second")
                                         : counted(ceil<minutes>(wait).count(), "minute"));
}

std::string welcome(std::string_view player, std::string_view ticket,
                    const std::optional<PublicKey>& key) {
    // An agent's keys are offered before the one that -i names, so the guest must be told which.
    const std::string way_back =
        key ? fmt::format(
                  "It works from any computer.\nThis key lets you in without it "
                  "(ssh-add -l and ssh-keygen -l name yours):\n    {} {}\n",
                  key->type, key->fingerprint)
            : "It lets you back in.\n" + std::string(key_advice);
    return fmt::format(
        "Welcome, {}! The name is yours from now on.\n\n    Your ticket: {}\n\n"
        "Write it down, since it is shown only this once. {}",
        player, ticket, way_back);
}

}  // namespace arcade::host::wording
