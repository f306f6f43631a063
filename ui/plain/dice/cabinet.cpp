#include "ui/plain/dice/cabinet.hpp"

#include "ui/plain/dice/table.hpp"
#include "ui/plain/stakes.hpp"

namespace arcade::plain {

Cabinet dice_cabinet(Services services, std::optional<Money> pool) {
    const auto start = [services, pool] {
        introduce_dice(services.console);
        const dice::Options options{pool ? *pool : ask_pool(services.console)};
        Session<dice::Game> session(options, services.seeds.next(), services.archive);
        play(services.console, session);
    };
    const auto go_on = [services](Session<dice::Game>& session) {
        introduce_dice(services.console);
        play(services.console, session);
    };
    return {.kind = std::string(dice::Game::kind),
            .usual = {"Over/Under 7", "dice", start},
            .resume = [go_on](SavedGame saved) {
                return resume_then<dice::Game>(std::move(saved), go_on);
            }};
}

}  // namespace arcade::plain
