#include "app/cli/friends.hpp"

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "ui/kit/help.hpp"

namespace arcade::app {

Activity how_to_play_friends() {
    return {"Friends", "friends",
            [](const kit::Services&) { return kit::help_screen("hosting", {}); },
            [](const lines::Services& services) {
                for (const std::string_view line : split(asset("help/hosting.txt"), "\n")) {
                    services.console.say(trim(line.substr(line.starts_with('#') ? 1 : 0)));
                }
            }};
}

}  // namespace arcade::app
