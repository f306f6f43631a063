#include "ui/plain/connect/cabinet.hpp"

#include <memory>

#include "assets/assets.hpp"
#include "ui/plain/connect/table.hpp"

namespace arcade::plain {

Cabinet connect_cabinet(Services services, const connect::Options& options, Entry entry) {
    const auto computer = std::make_shared<connect::Computer>(asset("connect/book.bin"));
    const auto go_on = [services, computer, entry](Session<connect::Game>& session) {
        introduce(services.console, session.game(), entry);
        play(services.console, session, *computer, {.entry = entry, .commands = true});
    };
    const auto start = [services, go_on](const connect::Options& chosen) {
        Session<connect::Game> session(chosen, services.seeds.next(), services.archive);
        go_on(session);
    };
    return {.kind = std::string(connect::Game::kind),
            .usual = {"Connect Four", "connect4", [start, options] { start(options); }},
            .others = {{"Connect Four against the computer", "computer",
                        [start, services] { start(ask_opponent(services.console, {})); }}},
            .resume = [go_on](SavedGame saved) {
                return resume_then<connect::Game>(std::move(saved), go_on);
            }};
}

}  // namespace arcade::plain
