#include "ui/connect/control/set_up.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/game_text.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

using control::ChoiceName;

/// Saved with the last set-up, if its opponent was the suggested one.
constexpr const char* climbing_field = "climbing";

/// In games, and in seconds for each player. 0 is none.
constexpr std::array match_lengths = {0, 3, 5};
constexpr std::array clock_lengths = {0, 30, 60, 180, 300, 600};
constexpr std::size_t longest_player_name = 12;

ChoiceName opponent_choice(std::optional<Level> level) {
    if (!level) {
        return {"human", "Another person", {"person"}};
    }
    const std::string_view name = opponent_at(*level).name;
    return {lower_case(name), fmt::format("{}, rung {}", name, rung_of(*level)),
            opponent_words(*level)};
}

ChoiceName match_choice(int games) {
    return games == 0 ? ChoiceName{"none", "Open-ended", {"0"}}
                      : ChoiceName{std::to_string(games), fmt::format("Best of {}", games)};
}

ChoiceName clock_choice(int seconds) {
    return seconds == 0 ? ChoiceName{"none", "None", {"0"}}
                        : ChoiceName{std::to_string(seconds),
                                     fmt::format("{}:{:02} each", seconds / 60, seconds % 60)};
}

}  // namespace

control::Settings shape_settings(Shape& shape) {
    return {control::number_setting({"In a row", "How long a line wins. It must fit on the board.",
                                     "How many in a row", "--connect"},
                                    shape.connect, 2, most_columns),
            control::number_setting({"Rows", "The classic board has 6.", "", "--rows"}, shape.rows,
                                    1, most_rows),
            control::number_setting({"Columns", "The classic board has 7.", "", "--columns"},
                                    shape.columns, 1, most_columns)};
}

control::Setting swap_rule_setting(bool& swap_rule) {
    return control::switch_setting({"Swap rule", swap_rule_sentence}, swap_rule, "Off", "On");
}

Options last_set_up(Archive& archive, Preferences& preferences) {
    const Fields fields = preferences.recall(Game::kind);
    const Result<Options> last = Game::decode_options(fields);
    Options options = last ? *last : Options{};
    if (!last || lookup(fields, climbing_field) == "yes") {
        options.computer = LadderProgress::current(archive, preferences).suggested();
    }
    return options;
}

Options next_game(Archive& archive, Preferences& preferences) {
    const Options last = last_set_up(archive, preferences);
    return last.computer
               ? last
               : Options{.computer = LadderProgress::current(archive, preferences).suggested()};
}

std::string rating_line(const LadderProgress& progress) {
    return progress.rating().history.empty() ? "Not rated yet"
                                             : "Rating " + progress.rating().text();
}

std::optional<std::string> held_back_note(const LadderProgress& progress, const Options& options) {
    if (progress.open_game() && Game(options, {}).rated()) {
        return "It will be casual, because a rated game is still open.";
    }
    return std::nullopt;
}

std::string_view manner_on(Level level, Shape shape) {
    if (level == Level::perfect && !can_play_perfectly(shape)) {
        return "This board is too large to solve, so it plays its strongest search.";
    }
    return opponent_at(level).manner;
}

SetUp::SetUp(const Options& usual)
    : opponent(usual.computer),
      shape(usual.start.shape()),
      chosen_(usual),
      player_opens_(usual.computer_side == Side::x),
      red_opens_(usual.opener_colour == DiscColour::red) {}

control::Setting SetUp::opponent_setting() {
    std::vector<std::optional<Level>> opponents{std::nullopt};
    opponents.insert(opponents.end(), all_levels.begin(), all_levels.end());
    const std::string_view about =
        opponent ? manner_on(*opponent, shape) : "Two people take turns at this keyboard.";
    return control::choice_setting({"Opponent", std::string(about)}, opponent, opponents,
                                   opponent_choice);
}

control::Settings SetUp::player_settings(std::string red, std::string black) {
    const control::Setting colour =
        control::switch_setting({"Opening colour", "The colour that moves first.", "Does red open"},
                                red_opens_, std::move(black), std::move(red));
    if (opponent) {
        const bool can_be_rated = options().can_be_rated();
        return {control::switch_setting(
                    {"First move", "In a rematch, the other side opens.", "Do you open"},
                    player_opens_, "The computer's", "Yours"),
                colour,
                control::switch_setting(
                    {"Stakes",
                     can_be_rated
                         ? "A casual game is not rated, and its hints and undo are free."
                         : "Only the empty classic board is rated. A casual game earns no trophy.",
                     "Casual"},
                    chosen_.casual, can_be_rated ? "Rated" : "Unrated", "Casual")};
    }
    const auto name = [this](std::string label, int index) {
        return control::text_setting(
            {std::move(label), "With both names, the results are kept under them."},
            chosen_.names[index], longest_player_name, "none");
    };
    return {name("Opener's name", 0),
            name("Other's name", 1),
            control::choice_setting(
                {"Match", "You take turns to open. A tie is played again.", "Best of"},
                chosen_.best_of, match_lengths, match_choice),
            control::choice_setting({"Clock", "For each game. Whoever runs out of time loses it.",
                                     "Seconds on each clock"},
                                    chosen_.clock_seconds, clock_lengths, clock_choice),
            colour,
            swap_rule_setting(chosen_.swap_rule)};
}

bool SetUp::offers_swap_to_computer() const {
    return opponent && (chosen_.casual || shape != Shape{});
}

control::Settings SetUp::last_settings() {
    return offers_swap_to_computer() ? control::Settings{swap_rule_setting(chosen_.swap_rule)}
                                     : control::Settings{};
}

Options SetUp::options() const {
    Options options{.start = shape == chosen_.start.shape() ? chosen_.start : Board(shape),
                    .computer = opponent,
                    .computer_side = player_opens_ || !opponent ? Side::x : Side::o,
                    .opener_colour = red_opens_ ? DiscColour::red : DiscColour::black};
    if (!opponent) {
        options.names = {std::string(trim(chosen_.names[0])), std::string(trim(chosen_.names[1]))};
        options.best_of = chosen_.best_of;
        options.clock_seconds = chosen_.clock_seconds;
    }
    options.swap_rule = chosen_.swap_rule && (!opponent || offers_swap_to_computer());
    options.casual = opponent && chosen_.casual;
    return options;
}

Result<Options> SetUp::accept(Archive& archive, Preferences& preferences) const {
    Options usual = options();
    for (const Status& allowed : {check_shape(shape), check_names(usual.names)}) {
        if (!allowed) {
            return allowed.error();
        }
    }
    const Level suggested = LadderProgress::current(archive, preferences).suggested();
    Fields fields{{climbing_field, opponent == suggested ? "yes" : "no"}};
    // Options that are not set are not encoded, and would keep their old values.
    if (opponent) {
        fields["casual"] = "";
    } else {
        fields.insert({{"name-o", ""}, {"name-x", ""}, {"best-of", ""}, {"clock", ""}});
    }
    if (!opponent || offers_swap_to_computer()) {
        fields["swap"] = "";
    }
    usual.start = Board(shape);
    preferences.remember(Game::kind, overlaid(fields, Game::encode(usual)));
    return options();
}

}  // namespace arcade::connect
