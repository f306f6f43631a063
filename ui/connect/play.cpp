#include <functional>
#include <utility>

#include "engine/connect/notation.hpp"
#include "engine/connect/progress/ladder_standing.hpp"
#include "ui/connect/analysis_screen.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/game_ending.hpp"
#include "ui/connect/play_view.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/hint_panel.hpp"
#include "ui/control/worker.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/dialog.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class PlayScreen final : public kit::Screen {
public:
    PlayScreen(Session<Game> session, Services services, bool hints_on = false)
        : session_(std::move(session)),
          services_(std::move(services)),
          aim_(board().shape()),
          hints_(hints_on) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        const MatchScore score = drop_.over(now) ? game().score() : options().score;
        return {.title = game_name(board().shape()),
                .detail = detail(),
                .status = match_line(options(), score, services_.settings)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "connect"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(board().shape()); }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void tick(Millis real_time) override {
        clock_.tick(real_time);
        real_time_ = real_time;
    }
    [[nodiscard]] std::optional<Millis> next_tick_in() const override {
        return is_backing_off() ? retry_at_ - real_time_ : clock_.next_tick_in(game());
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = lay_out_play(area, board().shape());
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
        hints_.draw_on_board(canvas, layout.board, scene);
        draw_panel(canvas, layout);
        if (ending_ && !celebration_.showing(now)) {
            draw_result_above(canvas, layout.board,
                              ending_->banner.empty() ? ending_->headline : ending_->banner);
        }
        celebration_.draw(canvas, area, layout.board.banner(), now);
    }

    Transition update(Millis now) override {
        Transition next = advance(now);
        clock_.run(game());
        hints_.update(game(), services_);
        if (hints_.showing() && !game().hinted()) {
            Transition taken = take_help(Move::hint());
            if (!game().hinted()) {
                hints_.toggle();
            }
            return taken;
        }
        return next;
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{aim_.arrows(), Aim::drop([this] {
                                            // It is played in `update`, by when the clock has
                                            // caught up with the key.
                                            drop_asked_ = !game().computer_to_move();
                                            return Transition{};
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

    [[nodiscard]] bool is_backing_off() const { return real_time_ < retry_at_; }

    /// After a move that no key asked for. One that a host could not keep is tried again later.
    Transition back_off_unless(bool kept, Transition next) {
        retry_at_ = kept ? retry_at_ : real_time_ + 1000;
        return next;
    }

    [[nodiscard]] std::string detail() const {
        if (options().best_of > 0) {
            return "best of " + std::to_string(options().best_of);
        }
        if (game().rated()) {
            return "rated";
        }
        return options().computer ? "unrated" : "";
    }

    void draw_panel(kit::Canvas& canvas, const Layout& layout) const {
        constexpr int hint_rows = 9;
        const bool with_hints = hints_.on() && !game().finished();
        kit::Rect rest =
            draw_opponents(canvas, layout, game(), players_in(game(), clock_, own_name(), unsure_),
                           with_hints ? hint_rows : 3);
        if (with_hints) {
            rest = hints_.draw(canvas, rest, aim_.column());
        }
        const int hidden = ending_ ? rows_under_result(layout, game(), *ending_) : 0;
        draw_moves(canvas, rest.top_rows(rest.height - hidden), board(), options().opener_colour);
        if (ending_ && !holds_result_box(layout)) {
            draw_details(canvas, layout, game(), ending_->details);
        }
    }

    Transition advance(Millis now) {
        const bool asked = std::exchange(drop_asked_, false);
        if (is_backing_off()) {
            return {};
        }
        if (!game().finished() && !session_.closed() &&
            clock_.left(game(), board().to_move()) == 0) {
            if (const Status ended = session_.play(Move::time_out()); !ended) {
                return back_off_unless(false, Transition::refuse(ended.error()));
            }
        } else if (asked) {
            return drop(aim_.column(), now);
        }
        if (!drop_.over(now) || session_.closed()) {
            return {};
        }
        if (game().finished()) {
            return Transition::push(result_box(now));
        }
        if (const auto reply = thought_.take(); reply && *reply) {
            unsure_ = options().computer == Level::perfect && !(*reply)->exact;
            Transition dropped = drop((*reply)->column, now);
            return back_off_unless(!drop_.over(now), std::move(dropped));
        }
        // Not before the player's disc has landed: an Enter that cuts its fall short must find
        // the computer thinking, and not drop a second disc unseen.
        if (game().computer_to_move() && !thought_.pending()) {
            think();
        }
        return {};
    }

    void think() {
        thought_ = {services_.worker,
                    [&computer = services_.computer, board = board(), level = *options().computer,
                     seed = game().seed()](const std::stop_token& stop) {
                        return computer.choose(board, level, seed, stop);
                    }};
    }

    Transition drop(Column column, Millis now) {
        const Status played =
            session_.play({Move::Kind::drop, column, clock_.left(game(), board().to_move())});
        if (played) {
            clock_.begin_turn();
            drop_ = {now, drop_time(board())};
        }
        return Transition::report(played);
    }

    /// Plays a hint or an undo, and then goes on. Were the game only to stop being rated, whoever
    /// was losing could escape the loss, so it counts as one.
    Transition take_help(Move help, const std::function<Transition()>& then = {}) {
        const bool forfeits = rating_at_stake(game());
        if (const Status taken = session_.play(help); !taken) {
            return Transition::refuse(taken.error());
        }
        Transition next = then ? then() : Transition{};
        if (forfeits) {
            next.notice = LadderStanding::forfeit(services_.archive, services_.preferences,
                                                  *options().computer)
                              .change_text();
        }
        return next;
    }

    Transition ask_for_help(const std::string& label, Move help,
                            const std::function<Transition()>& then) {
        if (!rating_at_stake(game())) {
            return take_help(help, then);
        }
        return confirm(label + "?", std::string(cost_of_help),
                       {label, [=, this] { return take_help(help, then); }});
    }

    Transition undo() {
        return ask_for_help("Undo", Move::undo(), [this] {
            thought_.cancel();
            clock_.begin_turn();
            return Transition{};
        });
    }

    Transition with_solver(const std::string& label, const std::function<Transition()>& then) {
        if (const Status allowed = services_.may_use_solver(); !allowed) {
            return Transition::refuse(allowed.error());
        }
        return game().hinted() ? then() : ask_for_help(label, Move::hint(), then);
    }

    Transition toggle_hints() {
        const auto toggle = [this] {
            hints_.toggle();
            return Transition{};
        };
        return hints_.on() || !rating_at_stake(game()) ? toggle()
                                                       : with_solver("Show hints", toggle);
    }

    Transition analyse() {
        return with_solver("Analyse", [this] {
            return Transition::push(analysis_screen(
                Analysis::of_game(board(), board().move_count(), services_.preferences),
                services_));
        });
    }

    Transition start_next(const Options& next) {
        return Transition::replace(
            std::make_unique<PlayScreen>(services_.begin<Game>(next), services_, hints_.on()));
    }

    /// Asks before a move that loses the game.
    static Transition confirm(std::string question, std::string consequence, kit::Choice choice) {
        return Transition::push(kit::dialog_screen(
            {.title = std::move(question),
             .paragraphs = {std::move(consequence)},
             .choices = {{"Keep playing", [] { return Transition{}; }}, std::move(choice)},
             .guarded = true}));
    }

    Transition restart() {
        const auto leave_with = [this](Move move) {
            const Status left = session_.play(move);
            Options again = options();
            again.score = game().score();
            return left ? start_next(again) : Transition::refuse(left.error());
        };
        if (!rating_at_stake(game())) {
            return leave_with(Move::abandon());
        }
        const auto concede = [this, leave_with] {
            Transition next = leave_with(Move::resign());
            if (game().finished()) {
                next.notice =
                    LadderStanding::current(services_.archive, services_.preferences).change_text();
            }
            return next;
        };
        return confirm("Restart?", "This game is rated, so it counts as a loss.",
                       {"Restart", concede});
    }

    Transition resign() {
        const Side winner = options().computer ? options().computer_side : other(board().to_move());
        return confirm(
            "Resign?", player_name(options(), winner, {}) + " wins the game.",
            {"Resign", [this] { return Transition::report(session_.play(Move::resign())); }});
    }

    kit::ScreenPtr pause_menu() {
        std::vector<kit::Choice> choices;
        if (game().can_undo()) {
            choices.push_back({"Undo", [this] { return undo(); }});
        }
        choices.push_back(
            {hints_.on() ? "Hide hints" : "Show hints", [this] { return toggle_hints(); }});
        choices.push_back({"Analyse", [this] { return analyse(); }});
        choices.push_back({"Restart", [this] { return restart(); }});
        choices.push_back({"Resign", [this] { return resign(); }});
        return kit::pause_menu(std::move(choices));
    }

    kit::ScreenPtr result_box(Millis now) {
        if (!ending_) {
            ending_ = conclude(game(), services_.archive, services_.preferences);
            if (!ending_->banner.empty()) {
                celebration_ = {ending_->banner, now};
            }
        }
        const bool match_goes_on = options().best_of > 0 && !game().match_winner();
        std::vector<kit::Choice> choices{
            {match_goes_on ? "Next game" : "Rematch",
             [this] { return start_next(game().rematch()); }},
            {"Review", [this] { return Transition::push(review_screen(game(), services_)); }}};
        if (const std::optional<Level> next = ending_->next) {
            choices.insert(choices.begin(),
                           {"Next", [this, next] { return start_next({.computer = next}); }, 'n'});
        }
        kit::Dialog box =
            kit::result_dialog(ending_->headline, ending_->details, std::move(choices));
        box.title_alone_in_strip = true;
        box.widest = result_width;
        box.place = [this](kit::Rect area, kit::Size size) {
            return place_result_box(game(), area, size);
        };
        return kit::dialog_screen(std::move(box));
    }

    Session<Game> session_;
    Services services_;
    Aim aim_;
    HintPanel hints_;
    GameClock clock_;
    bool drop_asked_ = false;
    Millis real_time_ = 0;
    Millis retry_at_ = 0;
    /// The perfect opponent's last move was not proved best.
    bool unsure_ = false;
    kit::Span drop_;
    std::optional<GameEnding> ending_;
    kit::Celebration celebration_;
    control::Job<std::optional<Choice>> thought_;
};

}  // namespace

kit::ScreenPtr play_screen(Session<Game> session, Services services) {
    return std::make_unique<PlayScreen>(std::move(session), std::move(services));
}

kit::ScreenPtr new_game(const Options& options, Services services) {
    return play_screen(services.begin<Game>(options), services);
}

}  // namespace arcade::connect
