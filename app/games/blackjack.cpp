#include "app/commands/blackjack_options.hpp"
#include "app/games/catalogue.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/plain/blackjack/cabinet.hpp"

namespace arcade::app {
namespace {

/// A buy-in or a rule implies the casino table.
std::optional<plain::CasinoSeat> casino_seat(const Arguments& arguments) {
    const std::optional<std::string> pool = arguments.text("--pool");
    const std::optional<std::string> implied = pool ? "--pool" : given_rules_option(arguments);
    if (implied && arguments.text("--table") == "house") {
        throw UsageError(*implied +
                         " is for the casino table. Leave it out, or use --table casino.");
    }
    if (!implied && arguments.text("--table") != "casino") {
        return std::nullopt;
    }
    return plain::CasinoSeat{
        rules_from(arguments),
        pool ? std::optional(require(parse_pool(*pool), "--pool")) : std::nullopt};
}

kit::ScreenPtr first_blackjack_screen(const Arguments& arguments, kit::Services services) {
    const std::optional<plain::CasinoSeat> seat = casino_seat(arguments);
    if (!seat) {
        return arguments.has("--table") ? blackjack::new_game(blackjack::HouseOptions{}, services)
                                        : blackjack::set_up_screen(services);
    }
    if (!seat->pool && !arguments.has("--table")) {
        return blackjack::set_up_screen(services, seat->rules);
    }
    return blackjack::new_game({seat->pool.value_or(default_pool), seat->rules}, services);
}

plain::Cabinet blackjack_in_lines(const Arguments& arguments, plain::Services services) {
    return plain::blackjack_cabinet(services, casino_seat(arguments));
}

}  // namespace

GameEntry blackjack_entry() {
    return {.kind = std::string(blackjack::game_kind),
            .title = "Blackjack",
            .options = with_rules_options(
                {{"--table", "house|casino", "Start at once at this table"},
                 {"--pool", "AMOUNT", "Start at once at the casino table, with this buy-in"}}),
            .cabinet = blackjack::cabinet,
            .first_screen = first_blackjack_screen,
            .line_mode = blackjack_in_lines};
}

}  // namespace arcade::app
