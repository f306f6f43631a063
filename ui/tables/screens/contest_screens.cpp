#include "ui/tables/screens/contest_screens.hpp"

#include "engine/core/text.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/scroll.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/lobby/screens.hpp"
#include "ui/tables/screens/contest_view.hpp"

namespace arcade::hosted {
namespace {

using kit::Transition;

class ContestSetUpScreen final : public kit::Form {
public:
    ContestSetUpScreen(ContestSetUp set_up, std::function<Result<kit::ScreenPtr>(GameId)> enter)
        : set_up_(std::move(set_up)), enter_(std::move(enter)) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {set_up_.title, "open a contest"};
    }
    [[nodiscard]] std::string_view help_page() const override { return "contest"; }

private:
    std::vector<kit::Field> fields(Millis /*now*/) override {
        std::vector<kit::Field> rows = kit::fields_of(set_up_.settings());
        rows.push_back(kit::button_field(
            "Open the contest", "Others join from the lobby, and then you start it.", [this] {
                const Result<GameId> id = set_up_.open();
                return go_on_to(id ? enter_(*id) : id.error());
            }));
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        draw_contest_rules(canvas, area.inset(1, 0).centred({48, 16}), set_up_.rounds,
                           set_up_.chairs);
    }

    ContestSetUp set_up_;
    std::function<Result<kit::ScreenPtr>(GameId)> enter_;
};

struct ContestLayout {
    explicit ContestLayout(kit::Rect area) : page(kit::lay_out_page(area, {140, 28})) {
        constexpr int width_for_chat = 72;
        kit::Rect inside =
            page.large() ? page.body.inset(3, 2) : area.inset(1, area.height > 16 ? 1 : 0);
        if (inside.width >= width_for_chat) {
            chat = inside.right_columns(std::max(22, inside.width / 5));
            inside = inside.left_columns(inside.width - chat.width - 3);
        }
        status = inside.top_rows(1);
        boards = inside.below(2);
    }

    kit::Page page;
    kit::Rect status;
    kit::Rect boards;
    /// Empty in a narrow window.
    kit::Rect chat{};
};

class ContestScreen final : public kit::Screen {
public:
    ContestScreen(std::unique_ptr<ContestRoom> room, const std::string& title,
                  std::function<Result<kit::ScreenPtr>(int)> table_screen,
                  const kit::Services& services)
        : controller_(std::move(room), title),
          table_screen_(std::move(table_screen)),
          chat_(controller_.room().hub(), services.preferences, controller_.room().id()) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {controller_.title() + " contest", board().timers == Timers{} ? "" : "long timers",
                counted(board().rounds, "round")};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "contest";
    }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override {
        layout_ = ContestLayout({0, 0, area.width, area.height});
    }
    /// What was said meanwhile has been seen at the table.
    void uncover() override { chat_.update(); }

    Transition update(Millis now) override {
        controller_.refresh();
        if (!controller_.take_events().empty() && winner() == controller_.player()) {
            celebration_ = {"You win!", now};
        }
        scroll_.set_extent(leader_board_rows(board(), controller_.player(), layout_.boards.width),
                           layout_.boards.height);
        if (const std::optional<int> table = controller_.take_table()) {
            return Transition::open(table_screen_(*table));
        }
        const std::string said = chat_.update();
        return Transition::mention(layout_.chat.width > 0 ? "" : said);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const ContestLayout layout(area);
        kit::draw_title(canvas, layout.page, winner().empty() ? "Contest" : winner() + " wins!");
        if (layout.page.large()) {
            kit::draw_frame_around(canvas, kit::inside_frame(layout.page.body));
        }
        canvas.rest_cursor(canvas.line(layout.status, controller_.status(),
                                       board().has_ended() ? "accent" : "title"));
        if (board().phase == ContestBoard::Phase::entry) {
            draw_entrants(canvas, layout.boards, board());
        } else {
            draw_leader_boards(canvas, layout.boards, board(), controller_.player(),
                               scroll_.first_line());
        }
        chat_.draw(canvas, layout.chat);
        celebration_.draw(canvas, area, layout.boards.bottom_rows(layout.boards.height / 2), now);
        chat_.draw_entry(canvas, area);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> keys;
        kit::add_bindings(keys, controller_.actions());
        if (board().has_ended()) {
            keys.push_back({{kit::Key::enter},
                            "Enter",
                            "done",
                            "Leave the contest",
                            [](kit::Key) { return Transition::pop(); },
                            true});
        }
        keys.push_back(chat_.start_binding());
        scroll_.add_bindings(keys);
        keys.push_back(kit::pause_binding([this] { return menu(); }));
        keys.back().description = "Watch a table, withdraw, mute the chat or leave";
        return keys;
    }

    void paste(std::string_view text) override { chat_.paste(text); }

private:
    [[nodiscard]] const ContestBoard& board() const { return controller_.board(); }

    /// Empty until there is one.
    [[nodiscard]] std::string winner() const {
        return board().phase == ContestBoard::Phase::over ? board().tables.back().rows.front().name
                                                          : "";
    }

    kit::ScreenPtr menu() {
        const kit::Choice stay{"Back to the contest", [] { return Transition{}; }};
        std::vector<kit::Choice> choices = kit::choices_of(controller_.actions());
        choices.insert(choices.begin(), stay);
        chat_.add_mute_choice(choices, choices.end());
        const bool takes_part = controller_.has_entered() && !board().has_ended();
        choices.push_back({takes_part ? "Leave, and come back later" : "Leave", [this] {
                               controller_.step_away();
                               return Transition::pop();
                           }});
        return kit::popup_screen({.title = "Menu", .choices = std::move(choices), .escape = stay});
    }

    ContestController controller_;
    std::function<Result<kit::ScreenPtr>(int)> table_screen_;
    ChatPanel chat_;
    ContestLayout layout_{kit::Rect{0, 0, compact_size.width, compact_size.height}};
    kit::Scroll scroll_;
    kit::Celebration celebration_;
};

}  // namespace

kit::ScreenPtr contest_set_up_screen(ContestSetUp set_up,
                                     std::function<Result<kit::ScreenPtr>(GameId)> enter) {
    return std::make_unique<ContestSetUpScreen>(std::move(set_up), std::move(enter));
}

kit::ScreenPtr contest_screen(std::unique_ptr<ContestRoom> room, const std::string& title,
                              std::function<Result<kit::ScreenPtr>(int)> table_screen,
                              const kit::Services& services) {
    return std::make_unique<ContestScreen>(std::move(room), title, std::move(table_screen),
                                           services);
}

}  // namespace arcade::hosted
