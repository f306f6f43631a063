#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/ladder_view.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

class MenuScreen final : public kit::Form {
public:
    explicit MenuScreen(ScreenServices services) : services_(std::move(services)) {
        read_progress();
    }

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        const bool is_rated = !ladder_.rating().history.empty();
        return {.title = "Connect Four", .status = is_rated ? rating_line(ladder_) : ""};
    }
    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

    void resize(kit::Size area) override { wide_footer_ = area.width >= 60; }
    void uncover() override { read_progress(); }

private:
    void read_progress() {
        ladder_ = LadderProgress::current(services_.archive, services_.preferences);
        game_ = next_game(services_.archive, services_.preferences);
    }

    [[nodiscard]] Level rung() const { return game_.computer.value(); }

    std::vector<kit::Field> fields(Millis /*now*/) override {
        const auto page = [this](std::string label, std::string about, auto screen) {
            return kit::button_field(std::move(label), std::move(about), [this, screen] {
                return kit::Transition::push(screen(services_));
            });
        };
        std::vector<kit::Field> rows{
            play_button(),
            page("Two players", "Take turns with a friend at this keyboard.", two_player_screen),
            page("Custom game", "Choose the opponent, who opens and the board, or play unrated.",
                 [this](const auto& services) { return set_up_screen(game_, services); }),
            page("Lessons", "The route from a first game to beating the perfect player.",
                 route_screen),
            page("Puzzles", "A puzzle of the day, defences, and a three-minute rush.", puzzle_menu),
            page("Analysis board", "Set up any position, and see what each move leads to.",
                 [](const ScreenServices& services) {
                     return analysis_screen(Analysis::recall(services.preferences), services);
                 })};
        if (const auto open = ladder_.open_game()) {
            rows.insert(rows.begin(), continue_button(*open));
        }
        return rows;
    }

    static kit::ScreenPtr two_player_screen(const ScreenServices& services) {
        Options options = last_set_up(services.archive, services.preferences);
        options.computer.reset();
        return set_up_screen(options, services);
    }

    kit::Field continue_button(const LadderProgress::OpenGame& open) {
        return kit::button_field(
            "Continue",
            "Go on with your rated game against " + opponent_at(open.opponent).full_name() + ".",
            [this, id = open.id] {
                return kit::Transition::replace(screen_for(RatedGameInPlay{id}, services_));
            });
    }

    /// The ladder is in view beside it, so its arrows climb that. In a narrow footer they would
    /// crowd out Enter.
    kit::Field play_button() {
        const Opponent& opponent = opponent_at(rung());
        kit::Field button = kit::button_field(
            fmt::format("Play {}", opponent.name),
            held_back_note(ladder_, game_)
                .value_or(fmt::format("The computer, rung {} of {}. {}", rung_of(rung()),
                                      all_levels.size(), manner_on(rung(), game_.start.shape()))),
            [this] {
                const Result<Options> chosen =
                    SetUp(game_).accept(services_.archive, services_.preferences);
                return chosen ? kit::Transition::replace(screen_for(NewGame{*chosen}, services_))
                              : kit::Transition::refuse(chosen.error());
            });
        if (wide_footer_) {
            button.value = "Opponent";
            button.step = [this](int step) {
                game_.computer = kit::cycle_through(all_levels, rung(), step);
            };
        }
        return button;
    }

    [[nodiscard]] int play_row() const { return ladder_.open_game() ? 1 : 0; }

    /// What the last custom game has left that is not the usual.
    [[nodiscard]] std::string footnote() const override {
        const Shape shape = game_.start.shape();
        std::vector<std::string> terms{
            shape.columns != Shape{}.columns || shape.rows != Shape{}.rows
                ? fmt::format("{}x{}", shape.columns, shape.rows)
                : "",
            shape.connect != Shape{}.connect ? fmt::format("{} in a row", shape.connect) : "",
            game_.casual ? "casual" : "", game_.computer_side == Side::o ? "it opens" : "",
            game_.swap_rule ? "swap" : ""};
        std::erase(terms, "");
        if (terms.empty()) {
            return {};
        }
        // A blank one keeps the rows still.
        return selected_row() == play_row() ? capitalised(fmt::to_string(fmt::join(terms, ", ")))
                                            : " ";
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        if (selected_row() > play_row()) {
            draw_scene(canvas, fit_board(area, Shape{}), {.board = Board()});
        } else {
            draw_ladder(
                canvas, area, ladder_,
                selected_row() < play_row() ? ladder_.open_game().value().opponent : rung());
        }
    }

    ScreenServices services_;
    LadderProgress ladder_;
    /// Against a rung.
    Options game_;
    bool wide_footer_ = false;
};

}  // namespace

kit::ScreenPtr menu_screen(const ScreenServices& services) {
    return std::make_unique<MenuScreen>(services);
}

}  // namespace arcade::connect
