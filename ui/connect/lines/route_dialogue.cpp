#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/route.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::connect {
namespace {

using RouteSection = RouteController::Section;

/// A menu of the stages, and one of the chosen stage's steps.
class RouteDialogue final : public ControlledDialogue {
public:
    RouteDialogue(RouteController& controller, const LineServices& services, bool today_only)
        : ControlledDialogue(controller, services), route_(controller), today_only_(today_only) {
        if (today_only) {
            section_ = 0;
            console_.report(route_.take_todays_next());
        }
    }

private:
    void resume() override { route_.refresh(); }

    bool ask() override {
        if (!section_) {
            return ask_for_stage();
        }
        if (!ask_for_step(route_.sections()[*section_])) {
            section_.reset();
        }
        return section_ || !today_only_;
    }

    bool ask_for_stage() {
        const Route& route = route_.route();
        lines::Menu menu{
            .title =
                fmt::format("The route. {}. {}.", route_.standing(), rating_line(route.ladder())),
            .default_key = route.next_today() ? "T" : std::to_string(rung_of(route.stage()))};
        for (const RouteSection& section : route_.sections()) {
            lines::MenuItem item{"T", section.title, {lower_case(section.title)}};
            if (const std::optional<Level> stage = section.stage) {
                const Opponent& opponent = opponent_at(*stage);
                item.key = std::to_string(rung_of(*stage));
                item.label +=
                    fmt::format(", with {}, rated {}", opponent.full_name(), opponent.strength);
                std::ranges::copy(opponent_words(*stage), std::back_inserter(item.other_names));
            }
            item.label += section.note.empty() ? "" : ": " + section.note;
            menu.items.push_back(std::move(item));
        }
        menu.items.push_back({"B", "Back"});
        if (const int chosen = choose(console_, menu); chosen < std::ssize(route_.sections())) {
            section_ = chosen;
        }
        return section_.has_value();
    }

    bool ask_for_step(const RouteSection& section) {
        const bool is_over = !section.stage && !route_.route().next_today();
        lines::Menu menu{.title = section.title + (section.note.empty() ? "" : ": " + section.note),
                         .default_key = is_over ? "B" : std::to_string(section.next + 1)};
        for (const auto& [step, text, done] : section.items) {
            const std::string note = done ? "done" : text.note;
            menu.items.push_back(
                {std::to_string(menu.items.size() + 1),
                 fmt::format("{}{}.{}", text.label, note.empty() ? "" : " (" + note + ")",
                             done ? "" : " " + text.help),
                 {text.word, lower_case(text.label)}});
        }
        menu.items.push_back({"B", "Back"});
        const int chosen = choose(console_, menu);
        if (chosen < std::ssize(section.items)) {
            console_.report(route_.take(section.items[chosen].step));
        }
        return chosen < std::ssize(section.items);
    }

    RouteController& route_;
    bool today_only_;
    std::optional<int> section_;
};

void run_route(LineServices services, bool today_only) {
    services.asks_what_next = true;
    RouteController controller(services.game);
    run_dialogue(RouteDialogue(controller, services, today_only).run(), services);
}

}  // namespace

void route_dialogue(const LineServices& services) {
    run_route(services, false);
}

void today_dialogue(const LineServices& services) {
    run_route(services, true);
}

void tell_victory(const LineServices& services) {
    services.console.say();
    services.console.say("*** YOU BEAT ZERO! ***");
    for (const std::string& sentence : route_of(services.game).victory_sentences()) {
        services.console.say(sentence);
    }
}

}  // namespace arcade::connect
