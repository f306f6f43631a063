#include "engine/connect/notation.hpp"
#include "ui/connect/screens/hosted/match_panel.hpp"
#include "ui/connect/screens/hosted/screens.hpp"
#include "ui/connect/screens/play_screen.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::connect {
namespace {

using kit::Transition;

class MatchScreen final : public PlayScreen<MatchController> {
public:
    MatchScreen(MatchRoom room, online::Context& context, const ScreenServices& services)
        : PlayScreen(services, std::move(room), context.hub),
          context_(context),
          chat_(context.hub, services.preferences, controller_.room().id()) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {game_name(board().shape()),
                (controller_.room().own_side() ? "" : "watching, ") + match().terms().description(),
                status()};
    }

    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "match";
    }

    void resize(kit::Size area) override {
        const Layout layout =
            lay_out({0, 0, area.width, area.height}, board().shape(), least_rows_below);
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
            return online::go_on_to(context_.room(match().terms().kind, *next).screen(services_));
        }
        Transition next = PlayScreen::update(now);
        const std::optional<online::Challenge>& rematch = controller_.rematch();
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
        chat_.draw_entry(canvas, area);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> table = board_bindings(controller_.aiming_side().has_value());
        table.push_back(chat_.start_binding());
        table.push_back(kit::pause_binding([this] { return menu(); }));
        table.back().description = "Offer a tie, resign, mute the chat or leave";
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
        return controller_.room().is_own_turn() ? "Your move"
                                                : match().name(board().to_move()) + " to move";
    }

    bool show(const Event& event, Millis now) override {
        PlayScreen::show(event, now);
        if (event.kind == Event::Kind::move || event.kind == Event::Kind::result) {
            // "It is not your turn" must not outlast that turn.
            notice_is_stale_ = true;
            remark_.clear();
            return true;
        }
        // The panel has no line for a rematch that has been declined.
        if (event.kind == Event::Kind::remark && !awaits_rematch_) {
            remark_ = has_panel_ ? "" : event.text;
            return true;
        }
        return has_panel_ && event.kind == Event::Kind::rating;
    }

    void draw_panel(kit::Canvas& canvas, const Layout& layout,
                    const Scene& /*scene*/) const override {
        const kit::Rect text = panel_text(layout.panel);
        const kit::Rect rest = draw_match_panel(canvas, text, controller_, players());
        if (is_spacious(text)) {
            kit::draw_frame(canvas, rest, "outline");
            chat_.draw(canvas, kit::inside_frame(rest));
        } else if (layout.wide_panel()) {
            chat_.draw(canvas, rest);
        }
    }

    kit::ScreenPtr menu() {
        const kit::Choice stay{"Back to the game", [] { return Transition{}; }};
        const bool in_play = controller_.aiming_side().has_value();
        std::vector<kit::Choice> choices =
            in_play ? kit::choices_of(controller_.actions()) : std::vector<kit::Choice>{};
        choices.insert(choices.begin(), stay);
        choices.push_back(chat_.mute_choice());
        choices.push_back({in_play ? "Leave, and come back later" : "Leave", Transition::pop});
        const bool clock_runs = in_play && match().standing().deadline;
        return kit::dialog_screen({.title = "Menu",
                                   .paragraphs = {clock_runs ? "The clock goes on running." : ""},
                                   .choices = std::move(choices),
                                   .escape = stay});
    }

    online::Context& context_;
    online::ChatPanel chat_;
    /// Without one, what the panel would say is said in notices.
    bool has_panel_ = true;
    std::string remark_;
    bool notice_is_stale_ = false;
    bool awaits_rematch_ = false;
};

}  // namespace

kit::ScreenPtr match_screen(MatchRoom room, online::Context& context,
                            const ScreenServices& services) {
    return std::make_unique<MatchScreen>(std::move(room), context, services);
}

}  // namespace arcade::connect
