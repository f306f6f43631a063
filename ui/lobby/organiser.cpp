#include "ui/lobby/organiser.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/limits.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lines/actions.hpp"

namespace arcade::hosted {
namespace {

using kit::Key;
using kit::Transition;

constexpr std::string_view what_removal_does =
    "They are disconnected and kept out until readmitted, and their matches are aborted.";

struct OrderName {
    Order order;
    std::string_view word;
    std::string_view help;
};

constexpr std::array<OrderName, 5> order_names{{
    {Order::announce, "announce", "with some text, tell every guest, wherever they are"},
    {Order::mute, "mute", "with a name, keep that guest out of all chat"},
    {Order::unmute, "unmute", "with a name, let that guest chat again"},
    {Order::remove, "remove", "with a name, disconnect that guest and keep them out"},
    {Order::readmit, "readmit", "with a name, let a removed guest in again"},
}};

struct ListedGuest {
    std::string name;
    /// "here, muted".
    std::string state;
    std::vector<Order> orders;
};

/// The others who are here, and whoever has been muted or removed.
std::vector<ListedGuest> guests_to_manage(Hub& hub) {
    const Bulletin& bulletin = hub.bulletin();
    std::set<std::string> here;
    for (const Guest& guest : hub.guests(std::numeric_limits<int>::max())) {
        here.insert(guest.name);
    }
    std::set<std::string> names = here;
    names.insert(bulletin.muted.begin(), bulletin.muted.end());
    names.insert(bulletin.removed.begin(), bulletin.removed.end());
    names.erase(hub.player());
    std::vector<ListedGuest> guests;
    for (const std::string& name : names) {
        const std::string where = here.contains(name) ? "here" : "away";
        if (bulletin.removed.contains(name)) {
            guests.push_back({name, "removed", {Order::readmit}});
        } else if (bulletin.muted.contains(name)) {
            guests.push_back({name, where + ", muted", {Order::unmute, Order::remove}});
        } else if (bulletin.organisers.contains(name)) {
            guests.push_back({name, "organiser", {}});
        } else {
            guests.push_back({name, where, {Order::mute, Order::remove}});
        }
    }
    return guests;
}

Transition outcome_of(const Result<std::string>& answer) {
    return answer ? Transition::mention(*answer) : Transition::refuse(answer.error());
}

class GuestsScreen final : public kit::Screen {
public:
    explicit GuestsScreen(Context& context) : context_(context) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Guests"}; }
    [[nodiscard]] std::string_view help_page() const override { return "hosting"; }

    /// The selection stays on its guest, whoever comes or goes.
    Transition update(kit::Millis /*now*/) override {
        if (news_.has_news(context_.hub)) {
            const std::string chosen = guests_.empty() ? "" : guests_[selected_].name;
            guests_ = guests_to_manage(context_.hub);
            const auto found = std::ranges::find(guests_, chosen, &ListedGuest::name);
            selected_ = found == guests_.end() ? 0 : static_cast<int>(found - guests_.begin());
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Rect page = kit::draw_framed_page(canvas, area, "Guests", {60, 30});
        const kit::Rect list = page.centred({56, page.height});
        if (guests_.empty()) {
            canvas.rest_cursor(canvas.line(list, "Nobody else is here yet.", "dim"));
        }
        const int first = kit::first_visible(selected_, count(), list.height);
        for (int index = first; index < std::min(count(), first + list.height); ++index) {
            const kit::Rect row = list.row(index - first).left_columns(list.width - 2);
            const bool selected = index == selected_;
            if (selected) {
                canvas.fill(row, "selected");
                canvas.rest_cursor(row.origin());
            }
            canvas.line(row, (selected ? "▸ " : "  ") + guests_[index].name,
                        selected ? "selected" : "text");
            canvas.line(row.inset(1, 0), guests_[index].state, selected ? "selected" : "dim",
                        kit::Align::right);
        }
        kit::draw_scroll_marks(canvas, list, first, count());
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        if (guests_.empty()) {
            return {kit::back_binding()};
        }
        return {{{Key::up, Key::down},
                 "↑↓",
                 "choose",
                 "Choose a guest",
                 [this](Key pressed) {
                     selected_ = kit::cycle(selected_, direction_of(pressed), count());
                     return Transition{};
                 }},
                {{Key::enter},
                 "Enter",
                 "open",
                 "Mute, unmute, remove or readmit that guest",
                 [this](Key) { return Transition::push(menu_for(guests_[selected_])); }},
                kit::back_binding()};
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(guests_.size()); }

    kit::ScreenPtr menu_for(const ListedGuest& guest) {
        kit::Popup menu{.title = guest.name, .guarded = true};
        for (const Order order : guest.orders) {
            const auto give = [this, order, name = guest.name] {
                return outcome_of(context_.order(order, name));
            };
            const auto ask_first = [give, name = guest.name] {
                return Transition::push(kit::popup_screen(
                    {.title = "Remove " + name + "?",
                     .paragraphs = {std::string(what_removal_does)},
                     .choices = {{"Let them stay", [] { return Transition{}; }, 'n'},
                                 {"Remove", give, 'y'}},
                     .guarded = true}));
            };
            kit::Choice choice{
                capitalised(std::ranges::find(order_names, order, &OrderName::order)->word), give};
            if (order == Order::remove) {
                choice.act = ask_first;
            }
            menu.choices.push_back(std::move(choice));
        }
        if (guest.orders.empty()) {
            menu.paragraphs = {"An organiser cannot be muted or removed."};
        }
        menu.choices.push_back({"Close", [] { return Transition{}; }});
        return kit::popup_screen(std::move(menu));
    }

    Context& context_;
    NewsCheck news_;
    std::vector<ListedGuest> guests_;
    int selected_ = 0;
};

void list_guests(Context& context, const lines::Services& services) {
    const std::vector<ListedGuest> guests = guests_to_manage(context.hub);
    for (const ListedGuest& guest : guests) {
        services.console.say(guest.name + ", " + guest.state);
    }
    if (guests.empty()) {
        services.console.say("Nobody else is here yet.");
        return;
    }
    const auto say = [&](const std::string& answer) { services.console.say(answer); };
    const lines::Commands commands = commands_of(services.console, organiser_actions(context, say));
    const std::string hint = "Type mute, unmute, remove or readmit and a name, or back.";
    services.console.say(hint);
    services.console.ask({"Guests? ", hint, "back"}, [&](std::string_view typed) -> Status {
        const bool is_known =
            lower_case(typed) == "back" || run_command(services.console, commands, typed);
        return is_known ? Status{} : Error{hint};
    });
}

class AnnouncementScreen final : public kit::Screen {
public:
    explicit AnnouncementScreen(Context& context) : context_(context) {}

    [[nodiscard]] bool is_popup() const override { return true; }
    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {}; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const int width = std::min(area.width, 64);
        const std::vector<std::string> rows = kit::wrap(text_ + "_", width - 4);
        const kit::Rect box = area.centred({width, static_cast<int>(rows.size()) + 4});
        canvas.fill(box, "popup");
        kit::draw_frame(canvas, box, "popup.frame");
        const kit::Rect inside = kit::inside_frame(box);
        canvas.line(inside, "Announce to every guest", "title", kit::Align::centre);
        const kit::Rect entry = inside.below(2);
        const int first = std::max(0, static_cast<int>(rows.size()) - entry.height);
        for (int row = first; row < std::ssize(rows); ++row) {
            canvas.rest_cursor(canvas.text(entry.row(row - first).origin(), rows[row], "accent") +
                               kit::Point{-1, 0});
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const auto type = [this](Key pressed) {
            kit::type_text(text_, pressed, limits::chat_length);
            return Transition{};
        };
        const auto send = [this](Key) {
            const Result<std::string> answer = context_.order(Order::announce, text_);
            // The announcement itself is about to say that it has gone out.
            return answer ? Transition::pop() : Transition::refuse(answer.error());
        };
        return {{{Key::any_character, Key::backspace}, "", "", "", type},
                {{Key::enter}, "Enter", "announce", "", send},
                {{Key::escape}, "Esc", "cancel", "", [](Key) { return Transition::pop(); }}};
    }

    void paste(std::string_view text) override {
        kit::paste_text(text_, text, limits::chat_length);
    }

private:
    Context& context_;
    std::string text_;
};

void ask_announcement(Context& context, const lines::Services& services) {
    services.console.ask({"Announcement? ", "Type what every guest should hear, or back.", "back"},
                         [&](std::string_view typed) -> Status {
                             if (lower_case(typed) == "back") {
                                 return {};
                             }
                             const Result<std::string> answer =
                                 context.order(Order::announce, typed);
                             return answer ? Status{} : answer.error();
                         });
}

/// Its lines have no frame or margin beside them, so that they can be selected and copied.
class InvitationScreen final : public kit::Screen {
public:
    explicit InvitationScreen(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Invitation"}; }
    [[nodiscard]] std::string_view help_page() const override { return "hosting"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Page page = kit::lay_out_page(area, {72, 16});
        kit::draw_title(canvas, page, "Invitation");
        const int width = std::min(72, area.width);
        const bool is_roomy = area.height > Screen::compact_size.height + 2;
        std::vector<std::pair<std::string, std::string_view>> rows;
        std::string_view role = "accent";
        for (const std::string_view line : split_lines(text_)) {
            role = line.empty() ? "dim" : role;
            for (std::string& row : kit::wrap(line, width)) {
                if (is_roomy || !row.empty()) {
                    rows.emplace_back(std::move(row), role);
                }
            }
        }
        const kit::Rect place = page.body.centred({width, static_cast<int>(rows.size())});
        for (int row = 0; row < place.height; ++row) {
            canvas.line(place.row(row), rows[row].first, rows[row].second);
        }
        canvas.rest_cursor(place.origin());
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const auto copy = [this](Key) {
            return Transition{.notice = "Copied, if your terminal allows it.",
                              .clipboard = text_.substr(0, text_.find("\n\n"))};
        };
        return {{{Key::enter},
                 "Enter",
                 "lobby",
                 "Go to the lobby",
                 [](Key) { return Transition::pop(); }},
                {kit::keys("c"), "C", "copy", "Copy the invitation", copy},
                kit::back_binding()};
    }

private:
    /// What to pass on, and after an empty line a remark for the organiser.
    std::string text_;
};

template <class Screen>
Result<kit::ScreenPtr> open_for_organiser(Context& context, const kit::Services& /*services*/) {
    return kit::ScreenPtr(std::make_unique<Screen>(context));
}

}  // namespace

control::Actions organiser_actions(Context& context, const OrderDone& done) {
    const bool is_organiser = context.hub.is_organiser();
    control::Actions actions;
    for (const OrderName& name : order_names) {
        const auto give = [&context, done, order = name.order](std::string_view text) -> Status {
            const Result<std::string> answer = context.order(order, text);
            if (!answer) {
                return answer.error();
            }
            done(*answer);
            return {};
        };
        actions.push_back({.word = std::string(name.word),
                           .help = std::string(is_organiser ? name.help : ""),
                           .run = give});
        if (name.order == Order::remove && is_organiser) {
            actions.back().confirmation = {"Remove them?", std::string(what_removal_does)};
        }
    }
    return actions;
}

Activity invitation(Context& context) {
    return {
        "Show the invitation", "invitation",
        [&context](const kit::Services&) {
            return context.order(Order::invitation, {}).map([](std::string text) -> kit::ScreenPtr {
                return std::make_unique<InvitationScreen>(std::move(text));
            });
        },
        [&context](const lines::Services& services) {
            const Result<std::string> text = context.order(Order::invitation, {});
            services.console.say(text ? *text : text.error().message);
        }};
}

std::vector<Activity> organiser_activities(Context& context) {
    if (!context.hub.is_organiser()) {
        return {};
    }
    return {invitation(context),
            {.label = "Make an announcement",
             .screen = std::bind_front(open_for_organiser<AnnouncementScreen>, std::ref(context)),
             .dialogue = std::bind_front(ask_announcement, std::ref(context))},
            {.label = "Mute or remove a guest",
             .screen = std::bind_front(open_for_organiser<GuestsScreen>, std::ref(context)),
             .dialogue = std::bind_front(list_guests, std::ref(context))}};
}

}  // namespace arcade::hosted
