#include "app/games/dice/module.hpp"

#include "ui/dice/lines/hosted/hosted_lines.hpp"
#include "ui/dice/screens/hosted/shared_view.hpp"
#include "ui/dice/screens/screens.hpp"
#include "ui/tables/table_description.hpp"

namespace arcade::dice {
namespace {

GameMode shared_mode(const std::string& player) {
    const auto paint = [player](kit::Canvas& canvas, kit::Rect area, const AnyTable& table) {
        draw_shared_table(canvas, SharedLayout(area), {table, table.seating().seat_for(player)});
    };
    return hosted::table_mode<AnyTable>(title, player, paint, tell_last_round);
}

hosted::SharedGameDescription description_for(hosted::Context& context) {
    const Activity slow_table =
        hosted::deferred(std::string(title) + ": open a slow table", [&context] {
            return hosted::open_table<SharedTable>(context.hub, {.timers = hosted::Timers::slow()})
                .map([&](GameId id) { return context.room(std::string(Game::kind), id); });
        });
    hosted::SharedGameDescription description = hosted::table_description<SharedTable>(
        context, title, shared_screen, std::bind_front(shared_dialogue, std::ref(context)),
        slow_table);
    description.picture = draw_picture;
    description.records = {shared_mode(context.hub.player())};
    return description;
}

}  // namespace
}  // namespace arcade::dice

arcade::hosted::SharedGameDescription arcade::app::DiceModule::shared(
    hosted::Context& context, const GameResources& /*resources*/) {
    return dice::description_for(context);
}
