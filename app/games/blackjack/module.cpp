#include "app/games/blackjack/module.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/game_entry.hpp"
#include "engine/blackjack/review/coach_settings.hpp"
#include "engine/blackjack/trophies.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/art/picture.hpp"
#include "ui/blackjack/figures/statistics.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::app {
namespace {

using blackjack::Rules;

/// Any of them implies the casino table.
std::vector<Option> casino_options() {
    std::vector<Option> options{
        {"--pool", "AMOUNT", "Start at once at the casino table, with this buy-in"},
        {"--drill", choices_of(blackjack::quiz_kinds(), &blackjack::QuizKind::word),
         "Start at once with this drill"}};
    for (const blackjack::CoachSetting& setting : blackjack::coach_settings()) {
        const bool is_list = !setting.words.empty();
        options.push_back({fmt::format("--{}", setting.key),
                           is_list ? choices_of(setting.words, std::identity{})
                                   : std::string(setting.placeholder),
                           fmt::format("{}{}; it is remembered", setting.help,
                                       is_list ? "" : " (" + setting.range + ")")});
    }
    return with_rules_options(options, blackjack::Rule::Scope::table);
}

std::vector<Option> blackjack_options() {
    std::vector<Option> options = casino_options();
    options.insert(options.begin(), {"--table", "house|casino", "Start at once at this table"});
    return options;
}

/// None is remembered unless all are good.
void remember_coach_options(const Arguments& arguments, Preferences& preferences) {
    blackjack::CoachSettings settings = blackjack::CoachSettings::recall(preferences);
    bool changed = false;
    for (const control::Setting& setting : settings_of(settings)) {
        if (const std::optional<std::string> given = arguments.text(setting.option)) {
            // The ramp's own refusal says which bet is wrong, as Arguments::apply would not.
            if (const Status set = setting.set(*given); !set) {
                throw UsageError(setting.option + ": " + set.error().message);
            }
            changed = true;
        }
    }
    if (const auto method = arguments.text("--method");
        method && is_a_count(settings.method) &&
        *blackjack::parse_system(*method) != settings.system) {
        throw UsageError("--method and --count name different counts. Leave one out.");
    }
    if (changed) {
        settings.remember(preferences);
    }
}

struct CasinoSeat {
    Rules rules;
    /// Asked for, if it is not given.
    std::optional<Money> pool;
    std::optional<blackjack::QuizKind> drill;
};

/// Nothing, for the house table.
std::optional<CasinoSeat> casino_seat(const Arguments& arguments, Preferences& preferences) {
    const std::vector<Option> options = casino_options();
    const auto implied =
        std::ranges::find_if(options, [&](const Option& one) { return arguments.has(one.name); });
    if (implied != options.end() && arguments.text("--table") == "house") {
        throw UsageError(implied->name +
                         " is for the casino table. Leave it out, or use --table casino.");
    }
    if (implied == options.end() && arguments.text("--table") != "casino") {
        return std::nullopt;
    }
    arguments.forbid("--drill", {"--pool"});
    CasinoSeat seat{rules_from(arguments)};
    if (const std::optional<std::string> pool = arguments.text("--pool")) {
        seat.pool = require(parse_pool(*pool), "--pool");
    }
    if (const std::optional<std::string> drill = arguments.text("--drill")) {
        seat.drill = require(blackjack::quiz_kind_named(*drill), "--drill");
    }
    if (const Status fits = check_buy_in(seat.rules, seat.pool.value_or(largest_amount)); !fits) {
        throw UsageError(fits.error().message);
    }
    remember_coach_options(arguments, preferences);
    return seat;
}

kit::ScreenPtr first_blackjack_screen(const Arguments& arguments, const kit::Services& services) {
    const std::optional<CasinoSeat> seat = casino_seat(arguments, services.preferences);
    if (!seat) {
        return arguments.has("--table") ? blackjack::new_game(blackjack::HouseOptions{}, services)
                                        : blackjack::tables_screen(services);
    }
    if (seat->drill) {
        return blackjack::drill_screen(services, seat->rules, *seat->drill);
    }
    const Money pool = seat->pool.value_or(default_pool);
    if ((!seat->pool && !arguments.has("--table")) || pool < seat->rules.min_bet) {
        return blackjack::set_up_screen(services, seat->rules);
    }
    return blackjack::new_game({pool, seat->rules}, services);
}

void first_blackjack_dialogue(const Arguments& arguments, const lines::Services& services) {
    const std::optional<CasinoSeat> seat = casino_seat(arguments, services.preferences);
    if (!seat) {
        play_in_lines(services.begin<blackjack::HouseGame>({}), services);
    } else if (seat->drill) {
        run_drill(services, seat->rules, *seat->drill);
    } else {
        start_casino(services, seat->rules, seat->pool);
    }
}

/// Away from a table, the rules are those that are kept.
template <class Screen, class Conversation>
Activity with_last_rules(std::string label, std::string name, Screen screen,
                         Conversation dialogue) {
    const auto rules = [](Preferences& kept) { return blackjack::last_set_up(kept).casino.rules; };
    return {
        std::move(label), std::move(name),
        [=](const kit::Services& services) {
            return screen(services, rules(services.preferences));
        },
        [=](const lines::Services& services) { dialogue(services, rules(services.preferences)); }};
}

/// For one that can change those rules.
template <class Screen>
Activity with_set_up(std::string label, std::string name, Screen screen, Dialogue dialogue) {
    return {std::move(label), std::move(name),
            [screen](const kit::Services& services) {
                return screen(services,
                              std::make_shared<blackjack::TableSetUp>(services.preferences));
            },
            std::move(dialogue)};
}

std::vector<Activity> blackjack_activities() {
    const auto told = [](std::string about, Activity activity) {
        activity.about = std::move(about);
        return activity;
    };
    return {told("Learn the best plays by heart, and how to count cards.",
                 with_last_rules("Blackjack drills", "drills", blackjack::drills_screen,
                                 blackjack::drills_dialogue)),
            told("The best play for every hand, worked out for your rules.",
                 with_last_rules(
                     "Strategy chart", "chart",
                     [](const kit::Services& services, const Rules& rules) {
                         return blackjack::chart_screen(services, rules);
                     },
                     blackjack::show_kept_chart)),
            told("The best bets for your rules and bankroll, and their risk.",
                 with_set_up(
                     "Betting plan", "plan",
                     [](const kit::Services& services, auto set_up) {
                         return blackjack::plan_screen(services, std::move(set_up));
                     },
                     [](const lines::Services& services) { blackjack::plan_in_lines(services); })),
            told("For the table, the drills, the chart and the plan.",
                 with_set_up("Casino rules", "rules", blackjack::rules_screen,
                             blackjack::choose_rules))};
}

template <class Game>
GameMode table_mode() {
    constexpr bool casino = std::same_as<Game, blackjack::CasinoGame>;
    GameMode mode = solo_mode<Game>(
        [](Session<Game> session, const kit::Services& services) {
            return play_screen(std::move(session), services);
        },
        [](Session<Game>& session, const lines::Services& services) {
            if constexpr (casino) {
                introduce_casino(services.console, session.game().rules());
            }
            play_in_lines(std::move(session), services);
        },
        [](const Record& record, const kit::Services&) {
            return blackjack::replay_screen(record);
        });
    mode.replay_in_lines = blackjack::replay_in_lines;
    return mode;
}

std::vector<kit::StatisticsPage> blackjack_statistics(const std::vector<Totals>& totals,
                                                      Archive& archive,
                                                      Preferences& /*preferences*/) {
    return {{blackjack::title, blackjack::statistics(totals), blackjack::charts(archive)}};
}

}  // namespace

GameEntry BlackjackModule::alone(const GameResources& /*resources*/) {
    return {.description = {.kind = std::string(blackjack::game_kind),
                            .title = blackjack::title,
                            .tagline = "Beat the dealer",
                            .picture = blackjack::draw_picture,
                            .start = {blackjack::title, "house",
                                      std::bind_front(first_blackjack_screen, Arguments()),
                                      std::bind_front(first_blackjack_dialogue, Arguments())},
                            .other_starts = {{.label = "Blackjack at the casino table",
                                              .short_name = "casino",
                                              .dialogue =
                                                  [](const lines::Services& services) {
                                                      blackjack::start_casino(
                                                          services, std::nullopt, std::nullopt);
                                                  }}},
                            .activities = blackjack_activities(),
                            .modes = {table_mode<blackjack::CasinoGame>(),
                                      table_mode<blackjack::HouseGame>()},
                            .category_name =
                                [](const Fields& category) {
                                    return CategoryName{printable(lookup(category, "table"))};
                                },
                            .statistics = blackjack_statistics,
                            .trophies = blackjack::trophy_set()},
            .options = blackjack_options,
            .first_screen = first_blackjack_screen,
            .first_dialogue = first_blackjack_dialogue,
            .commands = {advise_command, edge_command, chart_command, indices_command,
                         simulate_command, plan_command},
            .stats_text = casino_stats_text,
            .stats_json = add_casino_stats};
}

}  // namespace arcade::app
