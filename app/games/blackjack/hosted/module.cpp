#include "app/games/blackjack/module.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/hosted/accuracy_board.hpp"
#include "ui/blackjack/art/picture.hpp"
#include "ui/blackjack/figures/statistics.hpp"
#include "ui/blackjack/lines/hosted/hosted_lines.hpp"
#include "ui/blackjack/screens/hosted/hosted_screens.hpp"
#include "ui/blackjack/screens/hosted/shared_view.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/tables/table_description.hpp"

namespace arcade::blackjack {
namespace {

/// For the lobby, which has no room for them all.
std::string rules_in_brief(const Fields& options) {
    const Result<TableGame::Options> table = TableGame::decode_options(options);
    if (!table || table->game == Rules{}) {
        return {};
    }
    const auto preset = std::ranges::find(presets(), table->game, &Preset::rules);
    return ", " + std::string(preset == presets().end() ? "own rules" : preset->title);
}

GameMode shared_mode(const std::string& player) {
    return hosted::table_mode<AnyTable>(
        title, player,
        [player](kit::Canvas& canvas, kit::Rect area, const AnyTable& table) {
            static const TableArt art;
            const SharedScene scene = resting_scene(table, table.seating().seat_for(player));
            canvas.fill(area, "felt");
            draw_shared_table(canvas, SharedLayout(area, canvas.appearance(), {}), art, scene);
        },
        tell_last_round);
}

hosted::Leaderboard accuracy_board() {
    return {.name = std::string(game_kind),
            .title = "Blackjack accuracy",
            .format = describe_accuracy_rank,
            .table_score = accuracy_rank,
            .when_empty = fmt::format("Make {} decisions at a shared table, without advice.",
                                      decisions_for_a_place)};
}

hosted::SharedGameDescription description_for(hosted::Context& context) {
    hosted::SharedGameDescription description = hosted::table_description<SharedTable>(
        context, title, shared_screen, std::bind_front(shared_dialogue, std::ref(context)),
        {.label = std::string(title) + ": open a table of your own",
         .screen = std::bind_front(opening_screen, std::ref(context)),
         .dialogue = std::bind_front(opening_dialogue, std::ref(context))});
    description.name = [name = description.name](const Fields& options) {
        return name(options) + rules_in_brief(options);
    };
    description.picture = draw_picture;
    description.records = {shared_mode(context.hub.player()), casino_figures};
    description.leaderboards = {accuracy_board()};
    return description;
}

}  // namespace
}  // namespace arcade::blackjack

arcade::hosted::SharedGameDescription arcade::app::BlackjackModule::shared(
    hosted::Context& context, const GameResources& /*resources*/) {
    return blackjack::description_for(context);
}
