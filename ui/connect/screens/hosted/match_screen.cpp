#include <fmt/format.h>

#include "engine/connect/game_text.hpp"
#include "engine/connect/hosted/match_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/hosted/match.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/connect/screens/hosted/screens.hpp"
#include "ui/connect/screens/play_screen.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::connect {
namespace {

constexpr const char* how_to_swap = "Swap, in the menu, takes that disc.";

bool is_over_days(const Match& match) {
    return match.terms().time.kind == hosted::TimeControl::Kind::days;
}

Players with_ratings(Players players, const MatchRoom& room, bool settled) {
    const Match& match = room.match();
    if (match.result()) {
        players.active = settled ? match.result()->winner : std::nullopt;
    }
    for (const Side side : {Side::o, Side::x}) {
        PlayerLine& line = players.of(side);
        const hosted::RatingChange rating = room.rating(side);
        line.note = std::to_string(settled ? rating.after.value_or(rating.before) : rating.before);
        line.clock = is_over_days(match) ? std::nullopt : line.clock;
    }
    return players;
}

struct Remark {
    std::string text;
    std::string_view role;
};

std::vector<Remark> remarks_in_play(const MatchController& controller) {
    const MatchRoom& room = controller.room();
    const Match& match = room.match();
    std::vector<Remark> remarks{{controller.waiting_text(), "accent"}};
    if (match.can_swap() && room.is_own_turn()) {
        remarks.push_back({how_to_swap, "accent"});
    } else if (match.swapped() && match.board().move_count() == 1) {
        remarks.push_back({swap_sentence(match.name(Side::o)), "accent"});
    }
    if (room.own_side() && match.can_abort()) {
        remarks.push_back(
            {fmt::format("{}. {}{}", capitalised(match.terms().description()), room.opener_text(),
                         match.is_in_tournament() ? "" : " You can still abort, in the menu."),
             "text"});
    } else if (room.time_to_claim() == 0) {
        remarks.front().text += " It is in the menu.";
    }
    if (const std::optional<Side> offerer = match.draw_offered_by()) {
        const bool may_accept = room.own_side() == other(*offerer);
        remarks.push_back({match.name(*offerer) + " offers a tie." +
                               (may_accept ? " Accept it in the menu." : ""),
                           "accent"});
    }
    for (const Side side : {Side::o, Side::x}) {
        if (!room.is_here(side)) {
            remarks.push_back({match.name(side) + " is away.", "info"});
        }
    }
    if (is_over_days(match)) {
        remarks.push_back(
            {hosted::duration_in_words(room.time_left(match.board().to_move()).value()) +
                 " to move.",
             "text"});
    }
    remarks.push_back({room.record_text(), "dim"});
    if (!room.own_side() && match.terms().rated) {
        remarks.push_back({"The players read your chat later.", "dim"});
    }
    return remarks;
}

std::vector<Remark> remarks_after(const MatchRoom& room) {
    std::vector<Remark> remarks{{verdict(room.match(), room.match().result().value()), "accent"}};
    for (std::string& line : result_details(room)) {
        remarks.push_back({std::move(line), "text"});
    }
    if (room.rematch_is_offered()) {
        remarks.push_back({"A rematch is offered.", "accent"});
    }
    remarks.push_back({room.next_match_text(), "accent"});
    return remarks;
}

/// For a panel too small for all of those. The header has the verdict, and the footer a rematch.
std::vector<Remark> chief_remarks_after(const MatchRoom& room) {
    std::vector<Remark> remarks;
    if (const std::optional<Side> own = room.own_side(); own && room.rating(*own).after) {
        const auto [before, after] = room.rating(*own);
        remarks.push_back({fmt::format("Rating {} ({:+})", *after, *after - before), "accent"});
    }
    remarks.push_back({cause_of(room.match(), room.match().result().value()), "text"});
    remarks.push_back({room.record_text(), "text"});
    return remarks;
}

int rows_for(const Remark& remark, int width) {
    return remark.text.empty() ? 0
                               : kit::wrapped_rows(kit::shorten_names(remark.text, width), width);
}

std::vector<Remark> remarks_within(kit::Size space, const MatchController& controller) {
    const MatchRoom& room = controller.room();
    if (!room.match().result()) {
        return remarks_in_play(controller);
    }
    if (!controller.ending()) {
        return {};
    }
    const std::vector<Remark> all = remarks_after(room);
    int rows = 0;
    for (const Remark& remark : all) {
        rows += rows_for(remark, space.width);
    }
    return rows <= space.height ? all : chief_remarks_after(room);
}

/// The players with their ratings, and what is to be said of the match. Returns what is left of the
/// area.
kit::Rect draw_match_panel(kit::Canvas& canvas, kit::Rect area, const MatchController& controller,
                           Players players) {
    const MatchRoom& room = controller.room();
    const bool settled = controller.ending().has_value();
    kit::Rect rest = draw_scoreboard(canvas, area, with_ratings(std::move(players), room, settled));
    const int indent = area.width >= 22 && !is_spacious(area) ? 2 : 0;
    rest = rest.right_columns(rest.width - indent);
    std::vector<Remark> remarks = remarks_within(rest.size(), controller);
    remarks.push_back({room.occupants().watchers_text(), "dim"});
    std::erase_if(remarks, [](const Remark& remark) { return remark.text.empty(); });
    for (const Remark& remark : remarks) {
        if (rows_for(remark, rest.width) <= rest.height) {
            const std::string text = kit::shorten_names(remark.text, rest.width);
            rest = rest.below(kit::draw_paragraph(canvas, rest, text, remark.role));
        }
    }
    return rest.below(remarks.empty() ? 0 : 1);
}

using kit::Transition;

class MatchScreen final : public PlayScreen<MatchController> {
public:
    MatchScreen(MatchRoom room, hosted::Context& context, const ScreenServices& services)
        : PlayScreen(services, std::move(room), context.hub),
          context_(context),
          chat_(context.hub, services.preferences, controller_.room().id()),
          remark_(std::exchange(context.opening_remark, {})) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {game_name(board().shape()),
                (controller_.room().own_side() ? "" : "watching, ") + match().terms().description(),
                status()};
    }

    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "match";
    }

    void resize(kit::Size area) override {
        const Layout layout = layout_in({0, 0, area.width, area.height});
        has_panel_ = layout.wide_panel() && layout.panel.height >= 2 * least_rows_below;
    }

    /// The match and its chat go on under a menu.
    void tick(Millis real_time) override {
        PlayScreen::tick(real_time);
        if (std::string said = chat_.update(); !said.empty() && !has_panel_) {
            remark_ = std::move(said);
        }
    }

    Transition update(Millis now) override {
        if (const std::optional<GameId> next = controller_.next_match()) {
            return hosted::go_on_to(context_.room(match().terms().kind, *next).screen(services_));
        }
        Transition next = PlayScreen::update(now);
        const std::optional<hosted::Challenge>& rematch = controller_.rematch();
        if (!std::exchange(awaits_rematch_, rematch.has_value()) && rematch) {
            next.notice = "Waiting for " + rematch->opponent + ".";
        }
        if (const std::string remark = std::exchange(remark_, {}); next.notice.empty()) {
            next.notice = remark;
            next.notice_is_brief = true;
        }
        next.ends_notice = std::exchange(notice_is_stale_, false);
        return next;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        PlayScreen::draw(canvas, area, now);
        const Layout layout = layout_in(area);
        chat_.draw_entry(canvas, layout.wide_panel() ? layout.panel : area.top_rows(1));
    }

    /// What is being typed may lie across the waiting disc.
    [[nodiscard]] std::optional<kit::Rect> moving_part(kit::Rect area) const override {
        return chat_.typing() ? std::nullopt : PlayScreen::moving_part(area);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> table = board_bindings(controller_.aiming_side().has_value());
        table.push_back(chat_.start_binding());
        table.push_back(kit::pause_binding([this] { return menu(); }));
        table.back().description = "Abort, offer a tie, resign, mute the chat or leave";
        return table;
    }

    void paste(std::string_view text) override { chat_.paste(text); }

private:
    [[nodiscard]] const Match& match() const { return controller_.match(); }

    /// A result is held back while the last disc falls.
    [[nodiscard]] std::string status() const {
        if (match().result()) {
            return controller_.ending() ? controller_.ending()->headline : "";
        }
        if (match().can_swap() && controller_.room().is_own_turn()) {
            return "Your move, or swap";
        }
        return controller_.room().is_own_turn() ? "Your move"
                                                : match().name(board().to_move()) + " to move";
    }

    bool show(const Event& event, Millis now) override {
        PlayScreen::show(event, now);
        if (event.kind == Event::Kind::move || event.kind == Event::Kind::result) {
            // "It is not your turn" must not outlast that turn.
            notice_is_stale_ = true;
            const bool may_swap = match().can_swap() && controller_.room().is_own_turn();
            remark_ = may_swap && !has_panel_ ? how_to_swap : "";
            return true;
        }
        // A swap ends a turn too.
        notice_is_stale_ = notice_is_stale_ || event.text == swap_sentence(match().name(Side::o));
        // The panel has no line for a rematch that has been declined, nor for the clocks' restart.
        if (event.kind == Event::Kind::remark && !awaits_rematch_ &&
            event.text != clocks_run_again) {
            remark_ = has_panel_ ? "" : kit::shorten_names(event.text);
            return true;
        }
        // Even a small panel has the chief of these, and a notice would hide the rematch's key.
        return event.kind == Event::Kind::rating;
    }

    void draw_panel(kit::Canvas& canvas, const Layout& layout,
                    const Scene& /*scene*/) const override {
        if (!canvas.shows(layout.panel)) {
            return;
        }
        const kit::Rect text = panel_text(layout.panel);
        const kit::Rect rest = draw_match_panel(canvas, text, controller_, players());
        if (is_spacious(text)) {
            kit::draw_frame(canvas, rest, "outline");
            chat_.draw(canvas, kit::inside_frame(rest));
        } else {
            chat_.draw(canvas, rest);
        }
    }

    kit::ScreenPtr menu() {
        const kit::Choice stay{"Back to the game", [] { return Transition{}; }};
        const bool in_play = controller_.aiming_side().has_value();
        std::vector<kit::Choice> choices =
            in_play ? kit::choices_of(controller_.actions()) : std::vector<kit::Choice>{};
        choices.insert(choices.begin(), stay);
        chat_.add_mute_choice(choices, choices.end());
        choices.push_back({in_play ? "Leave, and come back later" : "Leave", Transition::pop});
        const bool clock_runs = in_play && match().clock().deadline() && !match().clock().paused();
        return kit::popup_screen({.title = "Menu",
                                  .paragraphs = {clock_runs ? "The clock goes on running." : ""},
                                  .choices = std::move(choices),
                                  .escape = stay});
    }

    hosted::Context& context_;
    hosted::ChatPanel chat_;
    /// Without one, what the panel would say is said in notices.
    bool has_panel_ = true;
    std::string remark_;
    bool notice_is_stale_ = false;
    bool awaits_rematch_ = false;
};

}  // namespace

kit::ScreenPtr match_screen(MatchRoom room, hosted::Context& context,
                            const ScreenServices& services) {
    return std::make_unique<MatchScreen>(std::move(room), context, services);
}

}  // namespace arcade::connect
