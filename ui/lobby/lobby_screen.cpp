#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/lobby/lobby_controller.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::hosted {
namespace {

using kit::Key;
using kit::Rect;
using kit::Transition;

struct LobbyLayout {
    Rect list;
    /// These are empty where there is no room.
    Rect chat;
    Rect leaders;
    bool framed = false;
    kit::Page page;
};

LobbyLayout in_frames(Rect area, int side_width, int leader_rows, kit::Page page = {}) {
    const Rect side = area.right_columns(side_width);
    return {kit::inside_frame(area.left_columns(area.width - side.width)),
            kit::inside_frame(side.below(leader_rows)),
            kit::inside_frame(side.top_rows(leader_rows)), true, page};
}

LobbyLayout lay_out_lobby(Rect area) {
    if (const kit::Page large = kit::lay_out_page(area, {160, 44}); large.large()) {
        return in_frames(large.body, large.body.width / 3, 13, large);
    }
    const Rect page = area.centred({124, area.height});
    if (page.size().holds({76, 18})) {
        return in_frames(page, std::max(28, page.width / 3), std::min(page.height * 2 / 5, 13));
    }
    const Rect text = page.inset(1, area.height >= 20 ? 1 : 0);
    if (text.width < 70) {
        const int chat_rows = text.height >= 18 ? text.height / 3 : 0;
        return {text.top_rows(text.height - chat_rows), text.bottom_rows(chat_rows).inset(2, 0)};
    }
    const Rect side = text.right_columns(26);
    return {text.left_columns(text.width - side.width - 3), side};
}

/// Side by side in the last rows of the area, if it has room for them all.
void draw_game_pictures(kit::Canvas& canvas, Rect area,
                        const std::vector<SharedGameDescription>& games) {
    constexpr kit::Size least{23, 9};
    const int pitch = (area.width + 1) / std::max(1, static_cast<int>(games.size()));
    if (pitch <= least.width || area.height < least.height) {
        return;
    }
    const Rect row = area.bottom_rows(pitch > 30 && area.height >= 12 ? 12 : least.height);
    for (int x = row.x; const SharedGameDescription& game : games) {
        const Rect place{x, row.y, pitch - 1, row.height};
        const kit::Canvas::Clip clip(canvas, place);
        game.picture(canvas, place);
        x += pitch;
    }
}

class LobbyScreen final : public kit::Screen {
public:
    LobbyScreen(Context& context, kit::Services services)
        : context_(context),
          services_(std::move(services)),
          lobby_(context, [this](std::string_view) { return items()[selected_]; }),
          chat_(context.hub, services_.preferences, no_room) {
        refresh();
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Friends", "you are " + context_.hub.player(),
                guest_count_ > 1 ? std::to_string(guest_count_) + " here" : "Only you so far"};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "friends";
    }

    void resize(kit::Size area) override {
        shows_chat_ = lay_out_lobby({0, 0, area.width, area.height}).chat.height > 0;
    }

    Transition update(kit::Millis /*now*/) override {
        if (const std::optional<Activity> next = lobby_.take_destination()) {
            return Transition::open(next->screen(services_));
        }
        refresh();
        const std::string said = chat_.update();
        const Transition news = kit::notice_of(lobby_.take_events());
        return Transition::mention(shows_chat_ || said.empty() ? news.notice : said);
    }

    void draw(kit::Canvas& canvas, Rect area, kit::Millis /*now*/) const override {
        const LobbyLayout layout = lay_out_lobby(area);
        kit::draw_title(canvas, layout.page, "Friends");
        if (layout.framed) {
            for (const Rect part : {layout.list, layout.leaders, layout.chat}) {
                kit::draw_frame_around(canvas, part);
            }
        }
        const Rect list = layout.list.top_rows(layout.list.height - 1);
        draw_game_pictures(canvas, list.below(draw_list(canvas, list) + 1), context_.games);
        canvas.line(layout.list.bottom_rows(1), footnote(), "info", kit::Align::centre);
        draw_leaders(canvas, layout.leaders, context_.leaderboards.front(), leaders_,
                     context_.hub.player());
        chat_.draw(canvas, layout.chat);
        chat_.draw_entry(canvas, area);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> table{{{Key::up, Key::down},
                                         "↑↓",
                                         "choose",
                                         "Choose a game, a challenge or a guest",
                                         [this](Key pressed) {
                                             selected_ = kit::cycle(selected_,
                                                                    direction_of(pressed), count());
                                             return Transition{};
                                         }}};
        kit::add_bindings(table, lobby_.actions());
        table.insert(table.begin() + 2, chat_.start_binding());
        const kit::Choice mute = chat_.mute_choice();
        table.push_back({kit::keys("m"), "M",
                         lower_case(mute.label.substr(0, mute.label.find(' '))), mute.label,
                         [mute](Key) { return mute.act(); }});
        table.push_back(kit::back_binding());
        return table;
    }

    void paste(std::string_view text) override { chat_.paste(text); }

private:
    [[nodiscard]] const std::vector<LobbyItem>& items() const { return lobby_.items(); }
    [[nodiscard]] int count() const { return static_cast<int>(items().size()); }

    /// It opens on whatever waits for the guest. After that the selection stays on its item, so
    /// that a challenge cannot arrive under an Enter that was meant for something else.
    void refresh() {
        const std::optional<LobbyItem> before =
            items().empty() ? std::nullopt : std::optional(items()[selected_]);
        if (!lobby_.refresh()) {
            return;
        }
        auto found = std::ranges::find_if(items(), [&](const LobbyItem& item) {
            return before ? item.is(*before) : item.urgent;
        });
        if (found == items().end()) {
            found = std::ranges::find(items(), "Play", &LobbyItem::section);
        }
        selected_ = static_cast<int>(found - items().begin());
        guest_count_ = context_.hub.guest_count();
        leaders_ = context_.hub.leaders(rating_board, 10);
    }

    [[nodiscard]] std::string footnote() const {
        const std::string& detail = items()[selected_].detail;
        return detail.empty() && guest_count_ <= 1 ? "Play the computer until someone comes: Esc."
                                                   : capitalised(detail);
    }

    /// Returns the rows that all of it would take.
    int draw_list(kit::Canvas& canvas, Rect area) const {
        // An item's index, or one of these.
        constexpr int gap = -1;
        constexpr int heading = -2;
        std::vector<int> rows;
        for (int index = 0; index < count(); ++index) {
            if (index == 0 || items()[index].section != items()[index - 1].section) {
                rows.insert(rows.end(), index > 0 && area.height > 14 ? 1 : 0, gap);
                rows.push_back(heading);
            }
            rows.push_back(index);
        }
        const int total = static_cast<int>(rows.size());
        const int first =
            kit::first_visible(static_cast<int>(std::ranges::find(rows, selected_) - rows.begin()),
                               total, area.height);
        for (int row = first; row < std::min(total, first + area.height); ++row) {
            const Rect place = area.row(row - first).left_columns(area.width - 2);
            // With none of its items in view, a heading would seem to be the footnote's.
            if (rows[row] == heading && place.bottom() < area.bottom()) {
                canvas.line(place.inset(2, 0), upper_case(items()[rows[row + 1]].section),
                            "heading");
            } else if (rows[row] >= 0) {
                draw_item(canvas, place, items()[rows[row]], rows[row] == selected_);
            }
        }
        kit::draw_scroll_marks(canvas, area, first, total);
        return total;
    }

    static void draw_item(kit::Canvas& canvas, Rect row, const LobbyItem& item, bool selected) {
        std::string_view role = item.urgent ? "accent" : "text";
        if (selected) {
            role = "selected";
            canvas.fill(row, role);
            canvas.rest_cursor(row.origin());
        }
        const std::string label = (selected ? "▸ " : "  ") + item.activity.label;
        canvas.line(row, label, role);
        const int room = row.width - width_of(label) - 3;
        // The footnote has all of it.
        std::string_view detail = item.detail;
        while (!detail.empty() && width_of(detail) > room) {
            const std::size_t comma = detail.rfind(',');
            detail = detail.substr(0, comma == std::string_view::npos ? 0 : comma);
        }
        canvas.line(row.inset(1, 0), detail, selected ? role : "dim", kit::Align::right);
    }

    Context& context_;
    kit::Services services_;
    LobbyController lobby_;
    ChatPanel chat_;
    std::vector<Leader> leaders_;
    int guest_count_ = 0;
    int selected_ = 0;
    bool shows_chat_ = true;
};

}  // namespace

kit::ScreenPtr lobby_screen(Context& context, const kit::Services& services) {
    return std::make_unique<LobbyScreen>(context, services);
}

}  // namespace arcade::hosted
