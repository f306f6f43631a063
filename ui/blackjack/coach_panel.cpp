#include "ui/blackjack/coach_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/side_panel.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

struct Valued {
    std::string name;
    std::string letter;
    double value = 0;
    /// Of equal values, the one that the coach would name.
    bool best = false;
};

/// The choices that the player has, the best first.
std::vector<Valued> ranked_choices(const Assessment& assessment) {
    std::vector<Valued> choices;
    if (assessment.insurance) {
        choices = {{"Decline", "N", 0, *assessment.insurance <= 0},
                   {"Insure", "Y", *assessment.insurance}};
    } else if (assessment.advice) {
        const ActionValues& values = assessment.advice->values;
        for (const Action action : all_actions) {
            if (values.has(action)) {
                choices.push_back({capitalised(name_of(action)),
                                   {letter_of(action)},
                                   values[action],
                                   action == values.best()});
            }
        }
    }
    std::ranges::sort(choices, std::greater{},
                      [](const Valued& choice) { return std::pair(choice.best, choice.value); });
    return choices;
}

std::string percent(double chance) {
    return fmt::format("{:.0f}%", 100 * chance);
}

std::string signed_percent(double value) {
    return fmt::format("{:+.2f}%", 100 * value);
}

std::string count_text(HiLo count) {
    return count.running == 0 ? "0" : fmt::format("{:+}", count.running);
}

/// A label, and under it a bar with its figure.
void draw_gauge(kit::Canvas& canvas, kit::Rect rows, std::string_view label, double share,
                std::string_view figure, std::string_view role) {
    canvas.line(rows, label, "dim");
    const std::array segments{kit::Segment{share, role}, kit::Segment{1 - share, "outline", U'·'}};
    kit::draw_bar(canvas, rows.row(1).left_columns(rows.width - 5), segments);
    canvas.line(rows.row(1), figure, role, kit::Align::right);
}

void draw_choices(kit::Canvas& canvas, kit::Rect rows, const std::vector<Valued>& choices) {
    for (int i = 0; i < std::ssize(choices); ++i) {
        draw_entry(canvas, rows.row(i), (i == 0 ? "▸ " : "  ") + choices[i].name,
                   fmt::format("{:+.3f}", choices[i].value), i == 0 ? "good" : "text");
    }
}

/// Names give way to letters, and then a decimal goes, as the row gets crowded.
std::vector<std::string> in_one_row(const std::vector<Valued>& choices, int width) {
    const auto room = (width + 2) / std::max<std::ptrdiff_t>(std::ssize(choices), 1);
    std::vector<std::string> texts;
    texts.reserve(choices.size());
    for (const auto& [name, letter, value, best] : choices) {
        texts.push_back(room >= 10 ? fmt::format("{} {:+.3f}", room >= 16 ? name : letter, value)
                                   : fmt::format("{}{:+.2f}", letter, value));
    }
    return texts;
}

void draw_assessment(kit::Canvas& canvas, kit::Rect rows, const Assessment& assessment) {
    const std::vector<Valued> choices = ranked_choices(assessment);
    draw_choices(canvas, rows, choices);
    const kit::Rect rest = rows.below(static_cast<int>(all_actions.size()));
    if (const auto& advice = assessment.advice) {
        draw_gauge(canvas, rest, "You bust on a hit", advice->player_busts,
                   percent(advice->player_busts), "bad");
        draw_gauge(canvas, rest.below(2), "Dealer busts", advice->dealer_busts,
                   percent(advice->dealer_busts), "good");
    } else if (assessment.insurance) {
        // Insurance wins 2 with this chance, and loses 1 otherwise.
        const double chance = (*assessment.insurance + 1) / 3;
        draw_gauge(canvas, rest, "Dealer has blackjack", chance, percent(chance), "bad");
        canvas.line(rest.row(2), "Worth it above 33%", "dim");
    } else if (const auto& value = assessment.expectation) {
        draw_entry(canvas, rows, "Next round", signed_percent(*value),
                   *value > 0 ? "good" : "text");
        kit::draw_paragraph(canvas, rows.below(2),
                            *value > 0 ? "With best play, this shoe favours you."
                                       : "Even with best play, this shoe favours the house.",
                            "dim");
    }
}

}  // namespace

Coaching Coaching::of(const CasinoGame& game, const Assessment& assessment) {
    return {assessment,       hi_lo(unseen_cards(game)),  game.cards_left(),
            game.shoe_size(), game.ledger().best_plays(), game.ledger().decisions()};
}

void draw_coach_panel(kit::Canvas& canvas, kit::Rect panel, const Coaching& coaching) {
    const kit::Rect rows = draw_panel(canvas, panel, "COACH");
    canvas.line(rows, "per $1, this shoe", "dim");
    draw_assessment(canvas, rows.below(2), coaching.assessment);
    const kit::Rect foot = rows.bottom_rows(5);
    draw_gauge(canvas, foot, "Cards in the shoe",
               static_cast<double>(coaching.cards_left) / coaching.shoe_size,
               std::to_string(coaching.cards_left), "info");
    draw_entry(canvas, foot.row(2), "Hi-Lo count", count_text(coaching.count));
    draw_entry(canvas, foot.row(3), "True count",
               coaching.count.running == 0 ? "0" : fmt::format("{:+.1f}", coaching.count.per_deck));
    draw_entry(canvas, foot.row(4), "Best play",
               fmt::format("{} of {}", coaching.best_plays, coaching.decisions));
}

void draw_coach_strip(kit::Canvas& canvas, kit::Rect strip, const Coaching& coaching) {
    canvas.fill(strip, "page");
    strip = strip.inset(1, 0);
    const auto& [expectation, insurance, advice] = coaching.assessment;
    const std::vector<Valued> choices = ranked_choices(coaching.assessment);
    kit::Point point = strip.origin();
    for (const std::string& text : in_one_row(choices, strip.width)) {
        point = canvas.text(point, text + "  ", point == strip.origin() ? "good" : "text");
    }
    if (expectation) {
        canvas.line(strip, "Next round " + signed_percent(*expectation) + " with best play",
                    "text");
    }
    draw_entry(canvas, strip.row(1),
               advice ? fmt::format("Bust: you {}, dealer {}", percent(advice->player_busts),
                                    percent(advice->dealer_busts))
                      : fmt::format("Best play {} of {}", coaching.best_plays, coaching.decisions),
               "Hi-Lo " + count_text(coaching.count), "dim");
}

}  // namespace arcade::blackjack
