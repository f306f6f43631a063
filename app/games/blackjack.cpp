#include "app/commands/advise.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/blackjack_stats.hpp"
#include "app/commands/edge.hpp"
#include "app/games/games.hpp"
#include "engine/blackjack/trophies.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/charts.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/plain/blackjack/casino_table.hpp"
#include "ui/plain/blackjack/house_table.hpp"
#include "ui/plain/stakes.hpp"

namespace arcade::app {
namespace {

struct CasinoSeat {
    blackjack::Rules rules;
    /// Asked for, if it is not given.
    std::optional<Money> pool;
};

/// A buy-in or a rule implies the casino table.
std::optional<CasinoSeat> casino_seat(const Arguments& arguments) {
    const std::optional<std::string> pool = arguments.text("--pool");
    const std::optional<std::string> implied = pool ? "--pool" : given_rules_option(arguments);
    if (implied && arguments.text("--table") == "house") {
        throw UsageError(*implied +
                         " is for the casino table. Leave it out, or use --table casino.");
    }
    if (!implied && arguments.text("--table") != "casino") {
        return std::nullopt;
    }
    return CasinoSeat{rules_from(arguments),
                      pool ? std::optional(require(parse_pool(*pool), "--pool")) : std::nullopt};
}

kit::ScreenPtr first_blackjack_screen(const Arguments& arguments, const kit::Services& services) {
    const std::optional<CasinoSeat> seat = casino_seat(arguments);
    if (!seat) {
        return arguments.has("--table") ? blackjack::new_game(blackjack::HouseOptions{}, services)
                                        : blackjack::set_up_screen(services);
    }
    if (!seat->pool && !arguments.has("--table")) {
        return blackjack::set_up_screen(services, seat->rules);
    }
    return blackjack::new_game({seat->pool.value_or(default_pool), seat->rules}, services);
}

void start_casino(const CasinoSeat& seat, const plain::Services& services) {
    introduce_casino(services.console, seat.rules);
    auto session = services.begin<blackjack::CasinoGame>(
        {seat.pool ? *seat.pool : ask_pool(services.console), seat.rules});
    play(services.console, session);
}

void first_blackjack_dialogue(const Arguments& arguments, const plain::Services& services) {
    if (const std::optional<CasinoSeat> seat = casino_seat(arguments)) {
        start_casino(*seat, services);
        return;
    }
    auto session = services.begin<blackjack::HouseGame>({});
    play(services.console, session);
}

template <class Game>
GameMode table_mode() {
    return solo_mode<Game>(
        [](Session<Game> session, const kit::Services& services) {
            return play_screen(std::move(session), services);
        },
        [](Session<Game>& session, const plain::Services& services) {
            if constexpr (std::same_as<Game, blackjack::CasinoGame>) {
                introduce_casino(services.console, session.game().rules());
            }
            play(services.console, session);
        },
        [](const Record& record, const kit::Services&) {
            return blackjack::replay_screen(record);
        });
}

std::vector<kit::StatisticsPage> blackjack_statistics(const std::vector<Totals>& totals,
                                                      Archive& archive,
                                                      Preferences& /*preferences*/) {
    return {{blackjack::title, blackjack::statistics(totals), blackjack::charts(archive)}};
}

}  // namespace

GameEntry blackjack_entry() {
    return {
        .description = {.kind = std::string(blackjack::game_kind),
                        .title = blackjack::title,
                        .tagline = "Beat the dealer",
                        .picture = blackjack::draw_picture,
                        .start = {blackjack::title, "house",
                                  std::bind_front(first_blackjack_screen, Arguments()),
                                  std::bind_front(first_blackjack_dialogue, Arguments())},
                        .other_starts = {{.label = "Blackjack at the casino table",
                                          .short_name = "casino",
                                          .dialogue = std::bind_front(start_casino, CasinoSeat{})}},
                        .modes = {table_mode<blackjack::CasinoGame>(),
                                  table_mode<blackjack::HouseGame>()},
                        .category_name =
                            [](const Fields& category) {
                                return CategoryName{printable(lookup(category, "table"))};
                            },
                        .statistics = blackjack_statistics,
                        .trophies = blackjack::trophy_set()},
        .options = with_rules_options(
            {{"--table", "house|casino", "Start at once at this table"},
             {"--pool", "AMOUNT", "Start at once at the casino table, with this buy-in"}}),
        .first_screen = first_blackjack_screen,
        .first_dialogue = first_blackjack_dialogue,
        .commands = {advise_command(), edge_command()},
        .stats_text = casino_stats_text,
        .stats_json = add_casino_stats};
}

}  // namespace arcade::app
