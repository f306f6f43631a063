#include "app/games/dice/module.hpp"

#include "app/commands/game_entry.hpp"
#include "app/commands/stats.hpp"
#include "engine/dice/trophies.hpp"
#include "ui/dice/lines/lines.hpp"
#include "ui/dice/screens/screens.hpp"
#include "ui/dice/screens/table.hpp"

namespace arcade::app {
namespace {

std::optional<Money> given_pool(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.text("--pool");
    return given ? std::optional(require(parse_pool(*given), "--pool")) : std::nullopt;
}

kit::ScreenPtr first_dice_screen(const Arguments& arguments, const kit::Services& services) {
    const std::optional<Money> pool = given_pool(arguments);
    return pool ? dice::new_game({*pool}, services) : dice::set_up_screen(services);
}

void first_dice_dialogue(const Arguments& arguments, const lines::Services& services) {
    dice::start_in_lines(services, given_pool(arguments));
}

void continue_dice(Session<dice::Game>& session, const lines::Services& services) {
    dice::introduce(services.console);
    dice::play_in_lines(std::move(session), services);
}

CategoryName dice_category(const Fields& /*category*/) {
    return {.name = "over/under", .shown = ""};
}

GameMode dice_mode() {
    GameMode mode = solo_mode<dice::Game>(dice::play_screen, continue_dice, dice::replay_screen);
    mode.replay_in_lines = dice::replay_in_lines;
    return mode;
}

std::vector<Option> dice_options() {
    return {{"--pool", "AMOUNT", "Start at once with this much in the pool"}};
}

}  // namespace

GameEntry DiceModule::alone(const GameResources& /*resources*/) {
    return {.description = {.kind = std::string(dice::Game::kind),
                            .title = dice::title,
                            .tagline = "Call the dice",
                            .picture = dice::draw_picture,
                            .start = {dice::title, "dice", dice::set_up_screen,
                                      std::bind_front(first_dice_dialogue, Arguments())},
                            .modes = {dice_mode()},
                            .category_name = dice_category,
                            .statistics = dice::statistics,
                            .trophies = dice::trophy_set()},
            .options = dice_options,
            .first_screen = first_dice_screen,
            .first_dialogue = first_dice_dialogue,
            .stats_text = takings_text,
            .stats_json = add_takings};
}

}  // namespace arcade::app
