// Between a challenge and its answer.

#include <algorithm>

#include "ui/kit/actions.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lines/actions.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/screens.hpp"
#include "ui/lobby/waiting_controller.hpp"

namespace arcade::hosted {
namespace {

class WaitingScreen final : public kit::Screen {
public:
    WaitingScreen(Context& context, Challenge challenge, kit::Services services)
        : player_(context.hub.player()),
          waiting_(context, std::move(challenge)),
          services_(std::move(services)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Challenge", "you are " + player_};
    }
    [[nodiscard]] std::string_view help_page() const override { return "friends"; }

    kit::Transition update(kit::Millis /*now*/) override {
        static_cast<void>(waiting_.advance());
        if (const std::optional<Activity> match = waiting_.match()) {
            return go_on_to(match->screen(services_));
        }
        kit::Transition next = kit::notice_of(waiting_.take_events());
        next.pops = waiting_.over() ? 1 : 0;
        return next;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const int width = std::min(54, area.width);
        const std::string terms = waiting_.terms();
        const bool in_doubt = !waiting_.doubt().empty();
        const std::string advice =
            in_doubt
                ? waiting_.doubt() + " " + waiting_.advice()
                : waiting_.advice() + " Play something else meanwhile, and you will be called.";
        const auto rows_of = [width](const std::string& words) {
            return kit::wrapped_rows(words, width - 4);
        };
        const kit::Size size{width, rows_of(terms) + rows_of(advice) + 6};
        const kit::Page page = kit::lay_out_page(area, size);
        const kit::Rect box = page.body.centred(size);
        kit::draw_title(canvas, page, "Challenge");
        kit::draw_frame(canvas, box, "outline");
        const kit::Rect text = box.inset(2, 2);
        canvas.rest_cursor(canvas.line(text, waiting_.title(), "title", kit::Align::centre));
        kit::draw_paragraph(canvas, text.below(1), terms, "info", kit::Align::centre);
        kit::draw_paragraph(canvas, text.below(rows_of(terms) + 2), advice,
                            in_doubt ? "accent" : "dim", kit::Align::centre);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        std::vector<kit::Binding> table;
        kit::add_bindings(table, waiting_.actions());
        table.push_back(kit::back_binding());
        return table;
    }

private:
    std::string player_;
    WaitingController waiting_;
    kit::Services services_;
};

}  // namespace

kit::ScreenPtr waiting_screen(Context& context, Challenge challenge,
                              const kit::Services& services) {
    return std::make_unique<WaitingScreen>(context, std::move(challenge), services);
}

void waiting_dialogue(Context& context, const Challenge& challenge,
                      const lines::Services& services) {
    using Heard = lines::Console::Heard;
    lines::Console& console = services.console;
    WaitingController waiting(context, challenge);
    const auto is_over = [&] { return waiting.advance() && waiting.over(); };
    const auto hear = [&](std::string_view line) {
        if (!run_command(console, commands_of(console, waiting.actions()), line)) {
            console.say(waiting.advice() + " Type quit, or withdraw.");
        }
        return waiting.over() ? Heard::stop : Heard::keep_listening;
    };
    // A script sends its moves all at once, perhaps before the opponent has come.
    const auto is_move = [](std::string_view line) {
        return !line.empty() && line != "?" &&
               (line.size() <= 2 || line == "abort" || line == "resign");
    };
    if (!waiting.doubt().empty()) {
        console.say(waiting.doubt());
    }
    console.say(waiting.title());
    console.say(waiting.terms() + ".");
    if (!is_over()) {
        with_news(context, console, is_over, [&] { console.listen(hear, is_move); });
    }
    say_events(console, waiting);
    if (const std::optional<Activity> match = waiting.match()) {
        match->dialogue(services);
    }
}

}  // namespace arcade::hosted
