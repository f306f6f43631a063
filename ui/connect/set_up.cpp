#include <array>

#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

constexpr std::array<std::optional<Level>, 5> opponents = {
    std::nullopt, Level::beginner, Level::casual, Level::strong, Level::perfect};

const char* describe(std::optional<Level> opponent, Shape shape) {
    if (!opponent) {
        return "Two people take turns at this keyboard.";
    }
    if (opponent == Level::perfect && !can_play_perfectly(shape)) {
        return "This board is too large to solve, so it plays its strongest search.";
    }
    return opponent_at(*opponent).manner.data();
}

class SetUpScreen final : public kit::Form {
public:
    SetUpScreen(const Options& options, Services services)
        : services_(services),
          given_start_(options.start),
          shape_(options.start.shape()),
          opponent_(options.computer),
          computer_opens_(options.computer_side == Side::o),
          black_opens_(options.opener_colour == DiscColour::black) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {game_name(shape_), "new game"};
    }
    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

private:
    [[nodiscard]] Options options() const {
        return {.start = shape_ == given_start_.shape() ? given_start_ : Board(shape_),
                .computer = opponent_,
                .computer_side = computer_opens_ ? Side::o : Side::x,
                .opener_colour = black_opens_ ? DiscColour::black : DiscColour::red};
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        shape_.connect = std::clamp(shape_.connect, 2, std::max({2, shape_.rows, shape_.columns}));
        std::vector<kit::Field> rows{
            {"Opponent",
             opponent_ ? capitalised(name_on_board(*opponent_, shape_)) : "Another person",
             describe(opponent_, shape_),
             [this](int step) { opponent_ = kit::cycle_through(opponents, opponent_, step); }}};
        if (opponent_) {
            rows.push_back(kit::switch_field("First move", computer_opens_, "Yours",
                                             "The computer's",
                                             "In a rematch, the other side opens."));
        }
        const std::string& theme = services_.settings.theme;
        rows.insert(
            rows.end(),
            {kit::switch_field("Opening colour", black_opens_, colour_name(DiscColour::red, theme),
                               colour_name(DiscColour::black, theme),
                               "The colour of O, who moves first."),
             kit::number_field("In a row", shape_.connect, 2, most_columns,
                               "How long a line wins. It must fit on the board."),
             kit::number_field("Rows", shape_.rows, 1, most_rows, "The classic board has 6."),
             kit::number_field("Columns", shape_.columns, 1, most_columns,
                               "The classic board has 7."),
             kit::button_field("Start", describe(opponent_, shape_), [this] { return start(); }),
             kit::button_field("Puzzles", "Win in 2 to 8 moves, with a puzzle of the day.",
                               [this] { return kit::Transition::push(puzzle_menu(services_)); })});
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const Options chosen = options();
        draw_scene(canvas, fit_board(area, shape_),
                   {chosen.start, chosen.opener_colour, Column{shape_.columns / 2}});
    }

    kit::Transition start() {
        if (const Status allowed = check_shape(shape_); !allowed) {
            return kit::Transition::refuse(allowed.error());
        }
        Options remembered = options();
        remembered.start = Board(shape_);
        services_.preferences.remember(Game::kind, Game::encode(remembered));
        return kit::Transition::replace(new_game(options(), services_));
    }

    Services services_;
    Board given_start_;
    Shape shape_;
    std::optional<Level> opponent_;
    bool computer_opens_;
    bool black_opens_;
};

}  // namespace

Options last_set_up(Preferences& preferences) {
    const Result<Options> last = Game::decode_options(preferences.recall(Game::kind));
    return last ? *last : Options{};
}

kit::ScreenPtr set_up_screen(const Options& options, Services services) {
    return std::make_unique<SetUpScreen>(options, services);
}

}  // namespace arcade::connect
