#include "ui/connect/ladder/ladder_screen.hpp"

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/ladder/ladder_view.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::connect {
namespace {

class LadderScreen final : public kit::Screen {
public:
    LadderScreen(const kit::Services& services, std::function<kit::ScreenPtr(Level)> game_against)
        : standing_(LadderStanding::current(services.archive, services.preferences)),
          chosen_(standing_.suggested()),
          game_against_(std::move(game_against)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Ladder", "Connect Four", rating_line(standing_)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "ladder"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const bool stairs = area.size().holds(staircase_size);
        const kit::Rect page =
            stairs ? area.centred({190, 55}) : area.inset(1, 0).centred({area.width, 34});
        kit::Rect manner = page.bottom_rows(2);
        if (stairs) {
            // It goes under the stairs.
            const kit::Rect corner = page.right_columns(page.width * 2 / 5).bottom_rows(14);
            draw_staircase(canvas, page, standing_, chosen_);
            kit::draw_large_text(canvas, corner.top_rows(6), opponent_at(chosen_).name);
            manner = corner.below(7);
        } else {
            draw_ladder(canvas, page.top_rows(page.height - 2), standing_, chosen_);
        }
        kit::draw_paragraph(canvas, manner, opponent_at(chosen_).manner, "text",
                            kit::Align::centre);
        canvas.rest_cursor(manner.origin());
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::up, Key::down},
                 "↑↓",
                 "choose",
                 "Go up or down a rung",
                 [this](Key pressed) {
                     chosen_ = kit::cycle_through(all_levels, chosen_, -direction_of(pressed));
                     return kit::Transition{};
                 }},
                {{Key::enter, Key::space},
                 "Enter",
                 "play",
                 "Start a rated game against this opponent",
                 [this](Key) { return kit::Transition::replace(game_against_(chosen_)); }},
                kit::back_binding()};
    }

private:
    LadderStanding standing_;
    Level chosen_;
    std::function<kit::ScreenPtr(Level)> game_against_;
};

}  // namespace

kit::ScreenPtr ladder_screen(const kit::Services& services,
                             std::function<kit::ScreenPtr(Level)> game_against) {
    return std::make_unique<LadderScreen>(services, std::move(game_against));
}

Level choose_rung(const plain::Services& services) {
    const auto standing = LadderStanding::current(services.archive, services.preferences);
    plain::Menu menu{.title = "The ladder. " + rating_line(standing) + ".",
                     .default_key = std::to_string(rung_of(standing.suggested()))};
    for (const Level level : all_levels) {
        const Opponent& opponent = opponent_at(level);
        std::string label = fmt::format("{}, rated {}", opponent.full_name(), opponent.strength);
        for (const std::string& note :
             {std::string(rung_note(standing, level)), standing.against(level).text()}) {
            label += note.empty() ? "" : "; " + note;
        }
        menu.items.push_back({std::to_string(rung_of(level)),
                              label,
                              {lower_case(opponent.name), std::string(name_of(level))}});
    }
    const Level chosen = all_levels[plain::choose(services.console, menu)];
    services.console.say(
        fmt::format("{}: {}", opponent_at(chosen).name, opponent_at(chosen).manner));
    return chosen;
}

}  // namespace arcade::connect
