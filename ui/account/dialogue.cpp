#include "ui/account/dialogue.hpp"

#include <fmt/format.h>

#include "ui/account/wording.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::account {
namespace {

lines::Menu account_menu(const std::vector<StoredKey>& keys) {
    lines::Menu menu{.title = fmt::format("{}. {}", wording::title, wording::overview(keys.size())),
                     .default_key = "B"};
    for (const StoredKey& stored : keys) {
        menu.items.push_back(
            {std::to_string(menu.items.size() + 1), "Remove " + wording::describe(stored)});
    }
    menu.items.push_back({"T", std::string(wording::replace_ticket), {"ticket"}});
    menu.items.push_back({"B", "Back"});
    return menu;
}

void offer_to_remove(lines::Console& console, Account& account, const PublicKey& key,
                     std::size_t keys) {
    console.say(wording::removing(keys));
    if (console.confirm("Remove it?")) {
        const Status removed = account.remove_key(key);
        console.say(removed ? wording::removed : removed.error().message);
    }
}

void offer_to_replace(lines::Console& console, Account& account) {
    console.say(wording::replacing);
    if (console.confirm("Replace it?")) {
        const Result<std::string> ticket = account.replace_ticket();
        console.say(ticket ? fmt::format("Your new ticket: {}\n{}", *ticket, wording::keep_ticket)
                           : ticket.error().message);
    }
}

}  // namespace

void account_dialogue(lines::Console& console, Account& account) {
    for (;;) {
        const Result<std::vector<StoredKey>> keys = account.keys();
        if (!keys) {
            console.say(keys.error().message);
            return;
        }
        const std::size_t chosen = lines::choose(console, account_menu(*keys));
        if (chosen < keys->size()) {
            offer_to_remove(console, account, (*keys)[chosen].key, keys->size());
        } else if (chosen == keys->size()) {
            offer_to_replace(console, account);
        } else {
            return;
        }
    }
}

}  // namespace arcade::account
