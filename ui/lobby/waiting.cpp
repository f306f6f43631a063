// Between a challenge and its answer.

#include <algorithm>

#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::hosted {
namespace {

std::string waiting_title(const Challenge& challenge) {
    return "Waiting for " + (challenge.opponent.empty() ? "an opponent" : challenge.opponent) + ".";
}

std::string waiting_advice(const Challenge& challenge) {
    return challenge.lapses() ? "The challenge stays open while you are connected."
                              : "The challenge stays open if you leave.";
}

constexpr std::string_view not_accepted = "The challenge was declined, or replaced by another.";

class WaitingScreen final : public kit::Screen {
public:
    WaitingScreen(Context& context, Challenge challenge, kit::Services services)
        : context_(context),
          challenge_(std::move(challenge)),
          services_(std::move(services)),
          presence_(context.hub.enter_location({Place::waiting})) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Challenge", "you are " + context_.hub.player()};
    }
    [[nodiscard]] std::string_view help_page() const override { return "friends"; }

    kit::Transition update(kit::Millis /*now*/) override {
        if (!news_.has_news(context_.hub)) {
            return {};
        }
        const std::optional<Challenge> now = context_.hub.find(challenge_.id);
        if (!now) {
            return {.pops = 1, .notice = std::string(not_accepted)};
        }
        return now->match ? go_on_to(context_.room(now->terms.kind, *now->match).screen(services_))
                          : kit::Transition{};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const int width = std::min(54, area.width);
        const std::string terms = context_.describe(challenge_.terms);
        const std::string advice =
            waiting_advice(challenge_) + " Play something else meanwhile, and you will be called.";
        const auto rows_of = [width](const std::string& words) {
            return kit::wrapped_rows(words, width - 4);
        };
        const kit::Size size{width, rows_of(terms) + rows_of(advice) + 6};
        const kit::Page page = kit::lay_out_page(area, size);
        const kit::Rect box = page.body.centred(size);
        kit::draw_title(canvas, page, "Challenge");
        kit::draw_frame(canvas, box, "outline");
        const kit::Rect text = box.inset(2, 2);
        canvas.rest_cursor(
            canvas.line(text, waiting_title(challenge_), "title", kit::Align::centre));
        kit::draw_paragraph(canvas, text.below(1), terms, "info", kit::Align::centre);
        kit::draw_paragraph(canvas, text.below(rows_of(terms) + 2), advice, "dim",
                            kit::Align::centre);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        return {{kit::keys("w"), "W", "withdraw", "Withdraw the challenge",
                 [this](kit::Key) {
                     const Status withdrawn = context_.hub.cancel(challenge_.id);
                     return withdrawn ? kit::Transition::pop() : kit::Transition::report(withdrawn);
                 }},
                kit::back_binding()};
    }

private:
    Context& context_;
    Challenge challenge_;
    kit::Services services_;
    std::unique_ptr<Presence> presence_;
    NewsCheck news_;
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
    const std::unique_ptr<Presence> presence = context.hub.enter_location({Place::waiting});
    std::optional<Challenge> now = challenge;
    const auto is_answered = [&] {
        now = context.hub.find(challenge.id);
        return !now || now->match;
    };
    const auto hear = [&](std::string_view line) {
        if (lines::TypedCommand(line).word == "withdraw") {
            const Status withdrawn = context.hub.cancel(challenge.id);
            console.say(withdrawn ? "Withdrawn." : withdrawn.error().message);
            return withdrawn ? Heard::stop : Heard::keep_listening;
        }
        console.say(waiting_advice(challenge) + " Type quit, or withdraw.");
        return Heard::keep_listening;
    };
    // A script sends its moves all at once, perhaps before the opponent has come.
    const auto is_move = [](std::string_view line) {
        return !line.empty() && line != "?" && line.size() <= 2;
    };
    console.say(waiting_title(challenge));
    if (!is_answered() &&
        with_news(context, console, is_answered, [&] { console.listen(hear, is_move); })) {
        return;
    }
    now ? context.room(now->terms.kind, now->match.value()).dialogue(services)
        : console.say(not_accepted);
}

}  // namespace arcade::hosted
