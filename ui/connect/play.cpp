#include "engine/connect/notation.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/hint_panel.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/kit/worker.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class PlayScreen final : public kit::Screen {
public:
    PlayScreen(Session<Game> session, Services services, bool hints_on = false)
        : session_(std::move(session)),
          services_(services),
          aim_(board().shape()),
          hints_(hints_on) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        const MatchScore score = drop_.over(now) ? game().score() : options().score;
        return {.title = game_name(board().shape()),
                .status = match_line(options(), score, services_.settings)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "connect"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(board().shape()); }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = lay_out(area, board().shape());
        Scene scene{board(), options().opener_colour};
        if (!game().finished()) {
            scene.aim = aim_.column();
        }
        if (options().computer) {
            scene.aiming_side = other(options().computer_side);
        }
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        }
        draw_scene(canvas, layout.board, scene);
        Players players = players_on(board(), options(), own_name());
        if (game().computer_to_move()) {
            players.of(options().computer_side).note = "thinking";
        }
        kit::Rect rest = draw_players(canvas, panel_text(layout.panel), players);
        if (!game().finished()) {
            rest = hints_.draw(canvas, rest, aim_.column());
        }
        draw_moves(canvas, rest, board(), rest.height);
    }

    Transition update(Millis now) override {
        hints_.update(game(), services_);
        if (hints_.showing() && !game().hinted() && !session_.superseded()) {
            return Transition::report(session_.play(Move::hint()));
        }
        if (!drop_.over(now) || session_.superseded()) {
            return {};
        }
        if (game().finished()) {
            return Transition::push(result_box());
        }
        if (const auto reply = thought_.take(); reply && *reply) {
            return drop((*reply)->column, now);
        }
        // Not before the player's disc has landed: an Enter that cuts its fall short must find
        // the computer thinking, and not drop a second disc unseen.
        if (game().computer_to_move() && !thought_.pending()) {
            think();
        }
        return {};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table{
            aim_.arrows(), Aim::drop([this, now] {
                return game().computer_to_move() ? Transition{} : drop(aim_.column(), now);
            })};
        table.push_back({{Key::backspace},
                         "Bksp",
                         game().can_undo() ? "undo" : "",
                         options().computer ? "Take back your last move, and the reply"
                                            : "Take back the last move",
                         [this](Key) { return undo(); }});
        table.push_back(
            {{Key::tab}, "Tab", "hints", "Show or hide what each column leads to", [this](Key) {
                 return toggle_hints();
             }});
        table.push_back(aim_.names());
        table.push_back(kit::pause_binding([this] { return pause_menu(); }));
        return table;
    }

private:
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] const Board& board() const { return game().board(); }
    [[nodiscard]] const Options& options() const { return game().options(); }
    [[nodiscard]] std::string own_name() const { return services_.settings.shown_name(); }

    void think() {
        thought_ = {services_.worker,
                    [&computer = services_.computer, board = board(), level = *options().computer,
                     seed = game().seed()](const std::stop_token& stop) {
                        return computer.choose(board, level, seed, stop);
                    }};
    }

    Transition drop(Column column, Millis now) {
        const Status played = session_.play(Move::drop(column));
        if (played) {
            drop_ = {now, drop_time(board())};
        }
        return Transition::report(played);
    }

    Transition undo() {
        const Status undone = session_.play(Move::undo());
        if (undone) {
            thought_.cancel();
        }
        return Transition::report(undone);
    }

    Transition toggle_hints() {
        hints_.toggle();
        return {};
    }

    Transition start_next(const Options& next) {
        return Transition::replace(
            std::make_unique<PlayScreen>(services_.begin<Game>(next), services_, hints_.on()));
    }

    Transition restart() {
        const Status left = session_.play(Move::abandon());
        return left ? start_next(options()) : Transition::refuse(left.error());
    }

    kit::ScreenPtr pause_menu() {
        std::vector<kit::Choice> choices;
        if (game().can_undo()) {
            choices.push_back({"Undo", [this] { return undo(); }});
        }
        choices.push_back(
            {hints_.on() ? "Hide hints" : "Show hints", [this] { return toggle_hints(); }});
        choices.push_back({"Restart", [this] { return restart(); }});
        return kit::pause_menu(std::move(choices));
    }

    [[nodiscard]] std::string headline() const {
        const std::optional<Side> winner = board().winner();
        if (!winner || !options().computer) {
            return verdict(board());
        }
        return options().is_computer(*winner) ? "The computer wins!" : "You win!";
    }

    kit::ScreenPtr result_box() {
        kit::Dialog box = kit::result_dialog(
            headline(), {},
            {{"Rematch", [this] { return start_next(game().rematch()); }},
             {"Review", [this] { return Transition::push(review_screen(game(), services_)); }}});
        box.place = [this](kit::Rect area, kit::Size size) {
            return place_beside(board(), area, size);
        };
        return kit::dialog_screen(std::move(box));
    }

    Session<Game> session_;
    Services services_;
    Aim aim_;
    HintPanel hints_;
    kit::Span drop_;
    kit::Job<std::optional<Choice>> thought_;
};

}  // namespace

kit::ScreenPtr play_screen(Session<Game> session, Services services) {
    return std::make_unique<PlayScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const Options& options, Services services) {
    return play_screen(services.begin<Game>(options), services);
}

}  // namespace arcade::connect
