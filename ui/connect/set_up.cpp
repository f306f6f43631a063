#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/set_up_choices.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/ladder/ladder_view.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

/// Saved with the last set-up, if its opponent was the suggested one.
constexpr const char* climbing_field = "climbing";

/// Another person stands just below the first rung.
std::optional<Level> next_opponent(std::optional<Level> opponent, int step) {
    const int rung = kit::cycle(opponent ? rung_of(*opponent) : 0, step, all_levels.size() + 1);
    return rung == 0 ? std::nullopt : std::optional(all_levels[rung - 1]);
}

class SetUpScreen final : public kit::Form {
public:
    SetUpScreen(const Options& options, Services services)
        : services_(std::move(services)),
          ladder_(LadderStanding::current(services_.archive, services_.preferences)),
          chosen_(options),
          shape_(options.start.shape()),
          computer_opens_(options.computer_side == Side::o),
          black_opens_(options.opener_colour == DiscColour::black) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {game_name(shape_), "new game", rating_line(ladder_)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

    void resize(kit::Size area) override { wide_footer_ = area.width >= 60; }

private:
    [[nodiscard]] Options options() const {
        Options options{.start = shape_ == chosen_.start.shape() ? chosen_.start : Board(shape_),
                        .computer = chosen_.computer,
                        .computer_side = computer_opens_ ? Side::o : Side::x,
                        .opener_colour = black_opens_ ? DiscColour::black : DiscColour::red};
        if (!options.computer) {
            options.names = {std::string(trim(chosen_.names[0])),
                             std::string(trim(chosen_.names[1]))};
            options.best_of = chosen_.best_of;
            options.clock_seconds = chosen_.clock_seconds;
        }
        return options;
    }

    [[nodiscard]] std::string about_opponent() const {
        return std::string(chosen_.computer ? manner_on(*chosen_.computer, shape_)
                                            : "Two people take turns at this keyboard.");
    }

    [[nodiscard]] std::string opponent_label() const {
        const std::optional<Level> level = chosen_.computer;
        return level
                   ? fmt::format("{} ({})", opponent_at(*level).name, name_on_board(*level, shape_))
                   : "Another person";
    }

    std::vector<kit::Field> two_player_fields() {
        const auto name_field = [this](std::string label, int index) {
            kit::Field field =
                kit::text_field(std::move(label), chosen_.names[index], longest_player_name,
                                "With both names, the results are kept under them.");
            field.value = field.value.empty() ? "(type one)" : field.value;
            return field;
        };
        const int best_of = chosen_.best_of;
        const int seconds = chosen_.clock_seconds;
        return {name_field("Opener's name", 0),
                name_field("Other's name", 1),
                {"Match", best_of == 0 ? "Open-ended" : fmt::format("Best of {}", best_of),
                 "You take turns to open. A tie is played again.",
                 [this, best_of](int step) {
                     chosen_.best_of = kit::cycle_through(match_lengths, best_of, step);
                 }},
                {"Clock", seconds == 0 ? "None" : clock_text(kit::Millis{seconds} * 1000) + " each",
                 "For each game. Whoever runs out of time loses it.", [this, seconds](int step) {
                     chosen_.clock_seconds = kit::cycle_through(clock_lengths, seconds, step);
                 }}};
    }

    /// The ladder is in view beside it, so its arrows climb that. In a narrow footer they would
    /// crowd out Enter.
    kit::Field start_button() {
        kit::Field button =
            kit::button_field("Start", about_opponent(), [this] { return start(); });
        if (const std::optional<Level> level = chosen_.computer; level && wide_footer_) {
            button.value = "Rung";
            button.step = [this, from = *level](int step) {
                chosen_.computer = kit::cycle_through(all_levels, from, step);
            };
        }
        return button;
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        shape_.connect = std::clamp(shape_.connect, 2, std::max({2, shape_.rows, shape_.columns}));
        std::vector<kit::Field> rows =
            chosen_.computer ? std::vector{kit::switch_field("First move", computer_opens_, "Yours",
                                                             "The computer's",
                                                             "In a rematch, the other side opens.")}
                             : two_player_fields();
        rows.insert(rows.begin(),
                    {"Opponent", opponent_label(), about_opponent(), [this](int step) {
                         chosen_.computer = next_opponent(chosen_.computer, step);
                     }});
        const std::string& theme = services_.settings.theme;
        rows.insert(
            rows.end(),
            {kit::switch_field("Opening colour", black_opens_, colour_name(DiscColour::red, theme),
                               colour_name(DiscColour::black, theme),
                               "The colour of O, who moves first."),
             kit::number_field("In a row", shape_.connect, 2, most_columns,
                               "How long a line wins. It must fit on the board."),
             kit::number_field("Rows", shape_.rows, 1, most_rows,
                               "The classic board has 6. Only games on it are rated."),
             kit::number_field("Columns", shape_.columns, 1, most_columns,
                               "The classic board has 7. Only games on it are rated."),
             start_button(),
             kit::button_field("Puzzles", "A puzzle of the day, defences, and a three-minute rush.",
                               [this] { return kit::Transition::push(puzzle_menu(services_)); })});
        start_row_ = static_cast<int>(rows.size()) - 2;
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const Options chosen = options();
        const bool about_to_climb = selected_row() >= start_row_ && chosen.start == Board();
        if (chosen.computer && (selected_row() == 0 || about_to_climb)) {
            draw_ladder(canvas, area, ladder_, *chosen.computer);
        } else {
            draw_scene(canvas, fit_board(area, shape_),
                       {chosen.start, chosen.opener_colour, Column{shape_.columns / 2}});
        }
    }

    kit::Transition start() {
        const Options chosen = options();
        for (const Status& allowed : {check_shape(shape_), check_names(chosen.names)}) {
            if (!allowed) {
                return kit::Transition::refuse(allowed.error());
            }
        }
        remember_set_up(chosen, services_.archive, services_.preferences);
        return kit::Transition::replace(new_game(chosen, services_));
    }

    Services services_;
    LadderStanding ladder_;
    /// The names, the match and the clock stay here while the computer is the opponent.
    Options chosen_;
    Shape shape_;
    bool computer_opens_;
    bool black_opens_;
    int start_row_ = 0;
    bool wide_footer_ = false;
};

}  // namespace

Options last_set_up(Archive& archive, Preferences& preferences) {
    const Fields fields = preferences.recall(Game::kind);
    const Result<Options> last = Game::decode_options(fields);
    Options options = last ? *last : Options{};
    if (!last || lookup(fields, climbing_field) == "yes") {
        options.computer = LadderStanding::current(archive, preferences).suggested();
    }
    return options;
}

void remember_set_up(Options options, Archive& archive, Preferences& preferences) {
    const Level suggested = LadderStanding::current(archive, preferences).suggested();
    Fields fields{{climbing_field, options.computer == suggested ? "yes" : "no"}};
    if (!options.computer) {
        // Options that are not set are not encoded, and would keep their old values.
        fields.insert({{"name-o", ""}, {"name-x", ""}, {"best-of", ""}, {"clock", ""}});
    }
    options.start = Board(options.start.shape());
    preferences.remember(Game::kind, overlaid(fields, Game::encode(options)));
}

kit::ScreenPtr set_up_screen(const Options& options, Services services) {
    return std::make_unique<SetUpScreen>(options, std::move(services));
}

}  // namespace arcade::connect
