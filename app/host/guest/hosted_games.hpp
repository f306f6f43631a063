#pragma once

#include <string>

#include "app/games/games.hpp"
#include "ui/account/dialogue.hpp"
#include "ui/account/screen.hpp"
#include "ui/account/wording.hpp"
#include "ui/lobby/activities.hpp"

namespace arcade::app {

/// Makes the catalogue of these games a guest's: their shared forms, Friends, and the guest's keys.
template <class List = AllGames>
void add_hosted_places(hosted::Context& context, Catalogue& catalogue,
                       const GameResources& resources, account::Account& account) {
    List::for_each([&]<class Module>(Module) {
        if constexpr (SharedGameModule<Module>) {
            context.add(Module::shared(context, resources), catalogue);
        }
    });
    catalogue.activities.insert(catalogue.activities.begin(), hosted::friends(context));
    catalogue.more.push_back({std::string(account::wording::title), "keys",
                              [&account](const kit::Services&) { return account_screen(account); },
                              [&account](const lines::Services& services) {
                                  account_dialogue(services.console, account);
                              }});
}

}  // namespace arcade::app
