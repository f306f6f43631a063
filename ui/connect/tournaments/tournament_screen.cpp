#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/tournaments/export.hpp"
#include "ui/connect/tournaments/pictures.hpp"
#include "ui/connect/tournaments/screens.hpp"
#include "ui/connect/tournaments/sheets.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/chat_panel.hpp"

namespace arcade::tournament {
namespace {

using kit::Key;
using kit::Rect;
using kit::Transition;

enum class Tab { podium, standings, games, table, news };

struct PageLayout {
    kit::Page page;
    Rect status;
    Rect tabs;
    Rect sheet;
    /// These are empty where there is no room.
    Rect boards;
    Rect chat;
};

PageLayout lay_out_tournament(Rect area, Tab tab) {
    PageLayout layout{kit::lay_out_page(area, {190, 46})};
    const bool large = layout.page.large();
    const Rect body = large ? layout.page.body : area.inset(1, 0);
    // At the top, where no notice covers it.
    layout.status = body.top_rows(body.width >= 70 ? 1 : 2);
    const Rect main = body.below(layout.status.height + (body.height >= 20 ? 1 : 0));
    Rect left = main;
    if (main.width >= 74 && tab != Tab::podium && tab != Tab::table) {
        left = main.left_columns(std::clamp(main.width * 2 / 5, 43, 64));
        const Rect side = main.right_columns(main.width - left.width - 1);
        const int chat_rows = side.height >= 19 ? std::max(side.height / 5, 3) : 0;
        const int shift = large ? 0 : main.y - layout.status.bottom();
        layout.boards = {side.x, side.y - shift, side.width, side.height - chat_rows + shift};
        layout.chat = side.bottom_rows(chat_rows);
        if (large) {
            layout.boards = kit::inside_frame(layout.boards);
            layout.chat = kit::inside_frame(layout.chat);
        }
    }
    left = large ? kit::inside_frame(left) : left;
    layout.tabs = left.top_rows(1);
    layout.sheet = left.below(left.height >= 18 ? 2 : 1);
    return layout;
}

class TournamentScreen final : public kit::Screen {
public:
    TournamentScreen(Venue venue, Snapshot tournament, kit::Services services)
        : services_(std::move(services)),
          controller_(venue, services_.preferences, std::move(tournament), Purpose::visit),
          chat_(venue.hub(), services_.preferences, controller_.tournament().options().room),
          tab_(tabs().front()),
          had_podium_(tab_ == Tab::podium) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        const Options& options = tournament().options();
        return {options.title,
                std::string(name_of(options.format)) + ", " + options.terms.description(),
                progress_};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "tournament";
    }
    [[nodiscard]] kit::Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override {
        if (std::exchange(area_, area) != area) {
            shown_ = nullptr;
        }
    }

    void tick(kit::Millis real_time) override {
        controller_.tick(real_time);
        real_time_ = real_time;
        is_covered_ = true;
    }

    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return is_covered_ ? std::nullopt : boards_.next_tick_in();
    }

    Transition update(kit::Millis now) override {
        is_covered_ = false;
        if (const std::optional<Game> game = controller_.take_destination()) {
            return Transition::open(game_screen(controller_, *game, services_));
        }
        if (shown_ != controller_.snapshot()) {
            note_the_end(now);
            show_sheet();
        }
        const PageLayout layout = lay_out_tournament({0, 0, area_.width, area_.height}, tab_);
        boards_.tick(controller_, layout.boards.size(), real_time_);
        const std::string said = chat_.update();
        const std::string news = kit::notice_of(controller_.take_events()).notice;
        return Transition::mention(news.empty() && layout.chat.height < 2 ? said : news);
    }

    [[nodiscard]] Rect room_for_notices(Rect area) const override {
        return boards_.empty() ? area : lay_out_tournament(area, tab_).sheet;
    }

    void draw(kit::Canvas& canvas, Rect area, kit::Millis now) const override {
        const PageLayout layout = lay_out_tournament(area, tab_);
        kit::draw_title(canvas, layout.page, "Tournament");
        kit::draw_paragraph(canvas, layout.status, controller_.status_text(), "info",
                            kit::Align::centre);
        const Rect left{layout.tabs.x, layout.tabs.y, layout.tabs.width,
                        layout.sheet.bottom() - layout.tabs.y};
        for (const Rect part : {left, layout.boards, layout.chat}) {
            if (layout.page.large() && part.width > 0) {
                kit::draw_frame_around(canvas, part);
            }
        }
        if (!boards_.empty()) {
            boards_.draw(canvas, layout.boards);
        } else if (layout.boards.width > 0) {
            draw_programme(canvas, layout.boards, controller_.venue(), tournament().options());
        }
        draw_tabs(canvas, layout.tabs);
        tab_ == Tab::podium ? draw_podium(canvas, layout.sheet, tournament())
                            : view_.draw(canvas, layout.sheet);
        chat_.draw(canvas, layout.chat);
        chat_.draw_entry(canvas, area);
        celebration_.draw(canvas, area, layout.sheet.top_rows(3), now);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> table;
        if (std::optional<control::Action> step = action_of_enter()) {
            step->keys = {Key::enter};
            kit::add_bindings(table, {*step});
        }
        table.push_back(
            {{Key::left, Key::right}, "←→", "pages", "Turn to another page", [this](Key pressed) {
                 return turn(direction_of(pressed));
             }});
        if (controller_.may_organise()) {
            table.push_back(
                {kit::keys("o"), "O", "organise",
                 "Start, pause, withdraw a player, correct or replay a game, or end it",
                 [this](Key) { return Transition::push(organisers_menu(controller_)); }});
        }
        table.push_back(
            {kit::keys("p"), "P", "projector", "Show the large view, for a projector", [this](Key) {
                 return Transition::push(
                     projector_screen(controller_.venue(), controller_.snapshot(), services_));
             }});
        control::Actions actions = controller_.actions();
        for (control::Action& action : actions) {
            const bool is_enter = table.front().action == action.word;
            action.footer = is_enter ? "" : action.footer.value_or(action.word);
        }
        kit::add_bindings(table, actions);
        table.push_back(chat_.start_binding());
        view_.add_bindings(table);
        table.push_back({kit::keys("c"), "C", tournament().is_over() ? "copy" : "",
                         "Copy the standings as CSV", [this](Key) {
                             return Transition{
                                 .notice = "Copied as CSV, if the terminal allows it.",
                                 .clipboard = standings_csv(tournament())};
                         }});
        table.push_back(kit::back_binding());
        return table;
    }

    void paste(std::string_view text) override { chat_.paste(text); }

private:
    [[nodiscard]] const Tournament& tournament() const { return controller_.tournament(); }

    [[nodiscard]] std::vector<Tab> tabs() const {
        std::vector all{Tab::standings, Tab::games, Tab::table, Tab::news};
        if (tournament().is_over() &&
            std::ranges::any_of(tournament().games(), &Game::is_decided)) {
            all.insert(all.begin(), Tab::podium);
        }
        return all;
    }

    void note_the_end(kit::Millis now) {
        const bool has_podium = tabs().front() == Tab::podium;
        if (std::exchange(had_podium_, has_podium) == has_podium) {
            return;
        }
        tab_ = tabs().front();
        const Standing& first = controller_.standings().front();
        if (has_podium && tournament().name(first.player) == controller_.venue().player()) {
            celebration_ = {"Champion", now};
        }
    }

    void show_sheet() {
        const Snapshot before = std::exchange(shown_, controller_.snapshot());
        const std::optional<int> row = view_.selected();
        const kit::Size window =
            lay_out_tournament({0, 0, area_.width, area_.height}, tab_).sheet.size();
        view_.show(sheet_of_tab(window.width), window);
        if (tab_ == Tab::games && before && row > 0) {
            // The selection stays on its game, as new ones come in above.
            view_.go_to(*row + static_cast<int>(shown_->games().size() - before->games().size()));
        }
        progress_ = capitalised(progress_text(*shown_));
    }

    [[nodiscard]] Sheet sheet_of_tab(int width) const {
        const std::string& player = controller_.venue().player();
        switch (tab_) {
            case Tab::standings:
                return standings_sheet(controller_, width, player);
            case Tab::games:
                return games_sheet(shown_, width);
            case Tab::table:
                return table_sheet(controller_, width, player);
            case Tab::news:
                return log_sheet(shown_, width);
            case Tab::podium:
                break;
        }
        return {};
    }

    Transition turn(int direction) {
        if (!view_.scroll_sideways(direction)) {
            turn_to(kit::cycle_through(tabs(), tab_, direction));
        }
        return {};
    }

    void turn_to(Tab tab) {
        tab_ = tab;
        view_ = {};
        shown_ = nullptr;
    }

    /// The chosen game, or else the obvious next step, or else a game to watch.
    [[nodiscard]] std::optional<control::Action> action_of_enter() {
        const auto opening = [this](const Game& game) {
            return control::Action{.word = game.outcome == Outcome::playing ? "watch" : "open",
                                   .help = "open that game",
                                   .guarded = true,
                                   .run = [this, game] { return controller_.open(game); }};
        };
        const std::optional<int> row = view_.selected();
        if (tab_ == Tab::games && row && shown_) {
            return opening(shown_->games()[shown_->games().size() - 1 - *row]);
        }
        if (std::optional<control::Action> step = controller_.next_step()) {
            return step;
        }
        if (tab_ == Tab::standings && row && *row < tournament().size()) {
            const std::string& name = tournament().name(controller_.standings()[*row].player);
            if (const Game* game = tournament().game_in_play_of(name)) {
                return opening(*game);
            }
        }
        if (const std::vector<Game> games = controller_.leading_games(); !games.empty()) {
            return opening(games.front());
        }
        if (!had_podium_) {
            return std::nullopt;
        }
        const bool on_podium = tab_ == Tab::podium;
        return {{.word = on_podium ? "standings" : "games",
                 .help = "turn to that page",
                 .guarded = true,
                 .run = [this, on_podium] {
                     turn_to(on_podium ? Tab::standings : Tab::games);
                     return Status{};
                 }}};
    }

    void draw_tabs(kit::Canvas& canvas, Rect row) const {
        const bool is_knockout = tournament().options().format == Format::knockout;
        const std::array names{"Podium", row.width >= 42 ? "Standings" : "Places", "Games",
                               is_knockout ? "Bracket" : "Table", "News"};
        kit::Point point = row.origin();
        for (const Tab tab : tabs()) {
            point = kit::draw_button(canvas, point, names.at(static_cast<std::size_t>(tab)),
                                     tab == tab_, "dim");
        }
    }

    kit::Services services_;
    TournamentController controller_;
    hosted::ChatPanel chat_;
    Tab tab_;
    bool had_podium_;
    SheetView view_;
    LiveBoards boards_;
    kit::Celebration celebration_;
    /// What the sheet was made from, or nothing if it must be made again.
    Snapshot shown_;
    std::string progress_;
    kit::Size area_;
    kit::Millis real_time_ = 0;
    bool is_covered_ = false;
};

}  // namespace

kit::ScreenPtr tournament_screen(Venue venue, Snapshot tournament, const kit::Services& services) {
    return std::make_unique<TournamentScreen>(venue, std::move(tournament), services);
}

}  // namespace arcade::tournament
