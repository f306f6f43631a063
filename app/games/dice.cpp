#include "app/commands/stats.hpp"
#include "app/games/games.hpp"
#include "engine/dice/trophies.hpp"
#include "ui/dice/screens.hpp"
#include "ui/dice/table.hpp"
#include "ui/plain/dice/table.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::app {
namespace {

kit::ScreenPtr first_dice_screen(const Arguments& arguments, const kit::Services& services) {
    const std::optional<std::string> pool = arguments.text("--pool");
    return pool ? dice::new_game({require(parse_pool(*pool), "--pool")}, services)
                : dice::set_up_screen(services);
}

Session<dice::Game> begin_dice(const Arguments& arguments, const plain::Services& services) {
    const std::optional<std::string> given = arguments.text("--pool");
    const auto pool = given ? std::optional(require(parse_pool(*given), "--pool")) : std::nullopt;
    plain::introduce_dice(services.console);
    return services.begin<dice::Game>({pool ? *pool : ask_pool(services.console)});
}

/// The command prints the original game's transcript, so it announces no trophy.
void first_dice_dialogue(const Arguments& arguments, const plain::Services& services) {
    auto session = begin_dice(arguments, services);
    play(services.console, session);
}

void dice_from_menu(const plain::Services& services) {
    auto session = begin_dice(Arguments(), services);
    play(services, session);
}

void continue_dice(Session<dice::Game>& session, const plain::Services& services) {
    plain::introduce_dice(services.console);
    play(services, session);
}

CategoryName dice_category(const Fields& /*category*/) {
    return {.name = "over/under", .shown = ""};
}

GameMode dice_mode() {
    GameMode mode = solo_mode<dice::Game>(dice::play_screen, continue_dice, dice::replay_screen);
    mode.replay_in_lines = plain::replay_rolls;
    return mode;
}

}  // namespace

GameEntry dice_entry() {
    return {.description = {.kind = std::string(dice::Game::kind),
                            .title = dice::title,
                            .tagline = "Call the dice",
                            .picture = dice::draw_picture,
                            .start = {dice::title, "dice", dice::set_up_screen, dice_from_menu},
                            .modes = {dice_mode()},
                            .category_name = dice_category,
                            .statistics = dice::statistics,
                            .trophies = dice::trophy_set()},
            .options = {{"--pool", "AMOUNT", "Start at once with this much in the pool"}},
            .first_screen = first_dice_screen,
            .first_dialogue = first_dice_dialogue,
            .stats_text = takings_text,
            .stats_json = add_takings};
}

}  // namespace arcade::app
