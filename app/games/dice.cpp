#include "app/games/catalogue.hpp"
#include "ui/dice/screens.hpp"
#include "ui/plain/dice/cabinet.hpp"

namespace arcade::app {
namespace {

std::optional<dice::Options> dice_options(const Arguments& arguments) {
    const std::optional<std::string> pool = arguments.text("--pool");
    if (!pool) {
        return std::nullopt;
    }
    return dice::Options{require(parse_pool(*pool), "--pool")};
}

kit::ScreenPtr first_dice_screen(const Arguments& arguments, kit::Services services) {
    const std::optional<dice::Options> options = dice_options(arguments);
    return options ? dice::new_game(*options, services) : dice::set_up_screen(services);
}

plain::Cabinet dice_in_lines(const Arguments& arguments, plain::Services services) {
    const std::optional<dice::Options> options = dice_options(arguments);
    return plain::dice_cabinet(services, options ? std::optional(options->pool) : std::nullopt);
}

}  // namespace

GameEntry dice_entry() {
    return {.kind = std::string(dice::Game::kind),
            .title = dice::title,
            .options = {{"--pool", "AMOUNT", "Start at once with this much in the pool"}},
            .cabinet = dice::cabinet,
            .first_screen = first_dice_screen,
            .line_mode = dice_in_lines};
}

}  // namespace arcade::app
