#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/online/match_text.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/online/hosting.hpp"
#include "ui/connect/online/match_panel.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class MatchScreen final : public kit::Screen {
public:
    MatchScreen(MatchRoom room, MatchContext context, kit::Services services)
        : room_(std::move(room)),
          context_(std::move(context)),
          services_(std::move(services)),
          chat_(hub(), services_.preferences, room_.id()),
          aim_(board().shape()),
          discs_shown_(board().move_count()),
          result_shown_(match().result().has_value()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {game_name(board().shape()),
                (room_.own_side() ? "" : "watching, ") + match().terms().description(),
                match_status(room_, drop_.over(now))};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "match";
    }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(board().shape()); }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }
    [[nodiscard]] std::optional<Millis> next_tick_in() const override {
        return until_clock_ticks(room_);
    }

    void resize(kit::Size area) override {
        const Layout layout =
            lay_out({0, 0, area.width, area.height}, board().shape(), least_rows_below);
        has_panel_ = layout.wide_panel() && layout.panel.height >= 2 * least_rows_below;
    }

    /// The match goes on under a menu.
    void tick(Millis /*real_time*/) override {
        MatchRoom::News news = room_.take_news();
        if (!news.moves.empty() && news.moves.back().kind == MatchMove::Kind::draw) {
            news.remarks.push_back(describe(news.moves.back(), match()));
        }
        news.remarks.push_back(chat_.update());
        std::erase(news.remarks, "");
        if (!news.remarks.empty() && !has_panel_) {
            remark_ = news.remarks.back();
        }
    }

    Transition update(Millis now) override {
        const bool dropped =
            std::exchange(discs_shown_, board().move_count()) != board().move_count();
        if (dropped) {
            drop_ = {now, drop_time(board())};
        }
        if (match().result() && drop_.over(now) && !std::exchange(result_shown_, true)) {
            return show_result(now);
        }
        if (rematch_ && rematch_news_.has_news(hub())) {
            return follow_rematch(hub().find(*rematch_));
        }
        Transition next = Transition::mention(std::exchange(remark_, {}));
        // "It is not your turn" must not outlast that turn.
        next.ends_notice = dropped;
        return next;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = lay_out(area, board().shape(), least_rows_below);
        Scene scene{board()};
        if (room_.own_side() && !match().result()) {
            scene.aim = aim_.column();
            scene.aiming_side = room_.own_side();
        }
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        }
        // Whoever is aiming has the cursor on their disc instead.
        canvas.rest_cursor(layout.board.centre(board().last_cell().value_or(Cell{})));
        draw_scene(canvas, layout.board, scene);
        const kit::Rect rest =
            draw_match_panel(canvas, panel_text(layout.panel), room_, drop_.over(now));
        if (is_spacious(panel_text(layout.panel))) {
            kit::draw_frame(canvas, rest, "outline");
            chat_.draw(canvas, kit::inside_frame(rest));
        } else if (layout.wide_panel()) {
            chat_.draw(canvas, rest);
        }
        if (result_shown_ && !celebration_.showing(now)) {
            draw_result_above(canvas, layout.board, match_status(room_, true));
        }
        celebration_.draw(canvas, layout.board.wall, layout.board.banner(), now);
        chat_.draw_entry(canvas, area);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> table = match().result() ? result_bindings() : play_bindings();
        table.push_back(chat_.start_binding());
        table.push_back({{Key::escape, kit::key('q')},
                         "Esc",
                         "menu",
                         "Offer a tie, resign, mute the chat or leave",
                         [this](Key) { return Transition::push(menu()); }});
        return table;
    }

    void paste(std::string_view text) override { chat_.paste(text); }

private:
    [[nodiscard]] online::Hub& hub() const { return context_.online.hub; }
    [[nodiscard]] const Match& match() const { return room_.match(); }
    [[nodiscard]] const Board& board() const { return match().board(); }

    Transition play(MatchMove::Kind kind) {
        return Transition::report(room_.play(kind, aim_.column()));
    }

    std::vector<kit::Binding> play_bindings() {
        if (!room_.own_side()) {
            return {};
        }
        return {aim_.arrows(), Aim::drop([this] { return play(MatchMove::Kind::drop); }),
                aim_.names()};
    }

    std::vector<kit::Binding> result_bindings() {
        std::vector<kit::Binding> table;
        if (room_.own_side() && !rematch_) {
            table.push_back({{Key::enter},
                             "Enter",
                             room_.rematch_is_offered() ? "accept rematch" : "rematch",
                             "Play again, with the other player opening",
                             [this](Key) { return offer_rematch(); },
                             true});
        }
        if (const std::optional<GameId> next = room_.next_match()) {
            table.push_back(
                {{Key::enter}, "Enter", "watch it", "Watch their next game", [this, next](Key) {
                     return go_on_to(*next);
                 }});
        }
        table.push_back(
            {kit::keys("r"), "R", "review", "Go through the game with the solver", [this](Key) {
                 return Transition::open(
                     context_.review(match(), room_.own_side()).screen(services_));
             }});
        return table;
    }

    Transition show_result(Millis now) {
        if (room_.own_side() && match().result()->winner == room_.own_side()) {
            celebration_ = {"YOU WIN", now};
        }
        remark_.clear();
        return {.notice = has_panel_ ? "" : fmt::to_string(fmt::join(result_lines(room_), " ")),
                .ends_notice = true};
    }

    Transition offer_rematch() {
        const Result<online::Challenge> offer = room_.offer_rematch();
        if (!offer) {
            return Transition::refuse(offer.error());
        }
        rematch_ = offer->id;
        return offer->match ? follow_rematch(*offer)
                            : Transition{.notice = "Waiting for " + offer->opponent + "."};
    }

    Transition follow_rematch(const std::optional<online::Challenge>& offer) {
        if (!offer) {
            rematch_.reset();
            return {.notice = "The rematch was declined."};
        }
        return offer->match ? go_on_to(*offer->match) : Transition{};
    }

    Transition go_on_to(GameId next) {
        return online::go_on_to(context_.online.room(match().terms().kind, next).screen(services_));
    }

    kit::ScreenPtr menu() {
        const kit::Choice stay{"Back to the game", [] { return Transition{}; }};
        const bool in_play = room_.own_side() && !match().result();
        std::vector<kit::Choice> choices{stay};
        if (in_play) {
            const bool offered = match().draw_offered_by() == other(*room_.own_side());
            choices.push_back({offered ? "Accept the tie" : "Offer a tie",
                               [this] { return play(MatchMove::Kind::draw); }});
            choices.push_back({"Resign", [this] { return Transition::push(resign_question()); }});
        }
        choices.push_back(chat_.mute_choice());
        choices.push_back({in_play ? "Leave, and come back later" : "Leave", Transition::pop});
        std::vector<std::string> warnings;
        if (in_play && match().standing().deadline) {
            warnings.emplace_back("The clock goes on running.");
        }
        return kit::dialog_screen({.title = "Menu",
                                   .paragraphs = warnings,
                                   .choices = std::move(choices),
                                   .escape = stay});
    }

    kit::ScreenPtr resign_question() {
        return kit::dialog_screen(
            {.title = "Resign?",
             .paragraphs = {match().terms().rated ? "It counts as a rated loss."
                                                  : "It counts as a loss."},
             .choices = {{"Play on", [] { return Transition{}; }, 'n'},
                         {"Resign", [this] { return play(MatchMove::Kind::resign); }, 'y'}},
             .in_a_row = true});
    }

    MatchRoom room_;
    MatchContext context_;
    kit::Services services_;
    online::ChatPanel chat_;
    Aim aim_;
    int discs_shown_;
    bool result_shown_;
    /// Without one, what the panel would say is said in notices.
    bool has_panel_ = true;
    std::string remark_;
    kit::Span drop_;
    kit::Celebration celebration_;
    std::optional<online::ChallengeId> rematch_;
    online::NewsCheck rematch_news_;
};

}  // namespace

kit::ScreenPtr match_screen(MatchRoom room, MatchContext context, const kit::Services& services) {
    return std::make_unique<MatchScreen>(std::move(room), std::move(context), services);
}

}  // namespace arcade::connect
