#include "app/cli/friends.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/popup.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lines/questions.hpp"

namespace arcade::app {
namespace {

using kit::Transition;

constexpr std::string_view what_hosting_is =
    "You host the arcade, and friends join it with plain ssh, with nothing to install. You get an "
    "invitation to pass on, and meet them in the lobby.";
constexpr std::string_view already_running =
    "Your arcade is already open. You join it as an organiser, and it stays open when you leave.";
constexpr std::string_view how_to_join_another =
    "To join a friend's arcade instead, run the ssh command in their invitation.";

Transition go_to_lobby(MenuHosting& hosting) {
    hosting.wants_terminal = true;
    return Transition::quit();
}

/// Lets a number be typed as well as stepped.
void allow_digits(kit::Field& field, const control::Setting& setting) {
    field.typing_keys = kit::keys("0123456789");
    field.typing_keys.push_back(kit::Key::backspace);
    field.type = [setting](kit::Key pressed) {
        const int number = parse_integer(setting.typed).value_or(0);
        const int digit = static_cast<int>(character_of(pressed) - U'0');
        // A digit too many changes nothing.
        static_cast<void>(setting.set(
            std::to_string(pressed == kit::Key::backspace ? number / 10 : number * 10 + digit)));
    };
}

class HostingForm final : public kit::Form {
public:
    /// The problem is why the last try failed, if it did.
    HostingForm(MenuHosting& hosting, std::string problem)
        : hosting_(hosting), problem_(std::move(problem)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Play with friends"};
    }
    [[nodiscard]] std::string_view help_page() const override { return "hosting"; }

    Transition update(kit::Millis now) override {
        Transition next = Form::update(now);
        next.notice = std::exchange(problem_, {});
        return next;
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        const control::Settings settings = hosting_.settings();
        std::vector<kit::Field> rows = kit::fields_of(settings);
        const bool joins = hosting_.joins_running_host();
        if (!joins) {
            allow_digits(rows.back(), settings.back());
        }
        rows.push_back(
            kit::button_field(joins ? "Join" : "Start hosting",
                              joins ? std::string(already_running) : settings.front().help,
                              [this] { return go_to_lobby(hosting_); }));
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const int width = std::min(area.width, 48);
        const int rows = kit::wrapped_rows(what_hosting_is, width) + 1;
        const kit::Rect text =
            area.centred({width, rows + kit::wrapped_rows(how_to_join_another, width)});
        kit::draw_paragraph(canvas, text, what_hosting_is, "text");
        kit::draw_paragraph(canvas, text.below(rows), how_to_join_another, "dim");
    }

    MenuHosting& hosting_;
    std::string problem_;
};

kit::ScreenPtr screen_after(const Result<MenuHosting::Parting>& parting, MenuHosting& hosting) {
    if (!parting) {
        return std::make_unique<HostingForm>(hosting, parting.error().message);
    }
    if (!parting->asks_to_stop) {
        return kit::popup_screen({.title = "You have left",
                                  .paragraphs = {parting->text},
                                  .choices = {{"Close", [] { return Transition{}; }}}});
    }
    const kit::Choice back{"Back to the lobby", [&hosting] { return go_to_lobby(hosting); }, 'n'};
    const kit::Choice stop{"Stop hosting",
                           [&hosting] { return Transition::mention(hosting.stop()); }, 'y'};
    return kit::popup_screen(
        {.title = "Stop hosting?",
         .paragraphs = {parting->text},
         .choices = parting->guests > 0 ? std::vector{back, stop} : std::vector{stop, back},
         .escape = back,
         .guarded = true});
}

/// Ends with the host stopped, however the dialogue does.
void visit_in_lines(MenuHosting& hosting, lines::Console& console) {
    Result<MenuHosting::Parting> parting = hosting.visit(true);
    const lines::Ending ending = lines::converse([&] {
        for (; parting; parting = hosting.visit(true)) {
            console.say(parting->text);
            if (!parting->asks_to_stop || console.is_scripted() ||
                console.confirm("Stop hosting?")) {
                return;
            }
        }
        console.say(parting.error().message);
    });
    if (parting && parting->asks_to_stop) {
        console.say(hosting.stop());
    }
    if (ending == lines::Ending::end_of_input) {
        lines::Console::leave(ending);
    }
}

void host_in_lines(MenuHosting& hosting, const lines::Services& services) {
    lines::Console& console = services.console;
    if (const Status begun = hosting.begin(); !begun) {
        console.say(begun.error().message);
        return;
    }
    if (hosting.joins_running_host()) {
        console.say(already_running);
    } else {
        console.say(what_hosting_is);
        console.say(how_to_join_another);
    }
    console.say(lines::how_to_take_the_usual);
    for (const control::Setting& setting : hosting.settings()) {
        ask_setting(console, setting);
    }
    visit_in_lines(hosting, console);
}

}  // namespace

Activity friends(MenuHosting& hosting) {
    return {"Friends", "friends",
            [&hosting](const kit::Services&) -> Result<kit::ScreenPtr> {
                if (const Status begun = hosting.begin(); !begun) {
                    return begun.error();
                }
                return kit::ScreenPtr(std::make_unique<HostingForm>(hosting, ""));
            },
            std::bind_front(host_in_lines, std::ref(hosting))};
}

ExitStatus play_and_host(Launch& launch, const terminal::Profile& profile, MenuHosting& hosting) {
    for (;;) {
        const ExitStatus status = play_full_screen(launch, profile);
        if (!std::exchange(hosting.wants_terminal, false)) {
            return status;
        }
        launch.first_screen = [&hosting, parting = hosting.visit(false)](const kit::Services&) {
            return screen_after(parting, hosting);
        };
    }
}

}  // namespace arcade::app
