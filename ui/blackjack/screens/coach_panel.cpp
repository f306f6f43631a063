#include "ui/blackjack/screens/coach_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/screens/side_panel.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

struct Valued {
    std::string name;
    std::string letter;
    double value = 0;
    /// The method's choice.
    bool wanted = false;
};

/// The choices that the player has: the method's first, and then by value.
std::vector<Valued> ranked_choices(const Coaching& coaching) {
    const auto& [expectation, insurance, advice] = coaching.assessment;
    const auto is_wanted = [&](const CasinoMove& move) { return coaching.wanted == move; };
    std::vector<Valued> choices;
    if (insurance) {
        choices = {{"Decline", "N", 0, is_wanted(CasinoMove::insurance(false))},
                   {"Insure", "Y", *insurance, is_wanted(CasinoMove::insurance(true))}};
    } else if (advice) {
        for (const Action action : all_actions) {
            if (advice->values.has(action)) {
                choices.push_back({capitalised(name_of(action)),
                                   {letter_of(action)},
                                   advice->values[action],
                                   is_wanted(CasinoMove::act(action))});
            }
        }
    }
    std::ranges::sort(choices, std::greater{},
                      [](const Valued& choice) { return std::pair(choice.wanted, choice.value); });
    return choices;
}

std::string_view score_label(Method method) {
    constexpr std::array<std::string_view, all_methods.size()> labels{"Chart play", "Hi-Lo play",
                                                                      "Best play", "Count play"};
    return labels[static_cast<int>(method)];
}

std::string score_text(Score score) {
    return fmt::format("{} of {}", score.right, score.judged);
}

std::string percent(double chance) {
    return fmt::format("{:.0f}%", 100 * chance);
}

std::string signed_percent(double value) {
    return fmt::format("{:+.2f}%", 100 * value);
}

std::string count_text(const std::optional<Count>& count) {
    return count ? signed_count(count->running()) : "?";
}

/// The choice that these exact cards favour, if it is not the method's.
std::optional<Valued> better_choice(const std::vector<Valued>& choices) {
    const auto best = std::ranges::max_element(choices, {}, &Valued::value);
    return best == choices.begin() ? std::nullopt : std::optional(*best);
}

/// A label, and under it a bar with its figure.
void draw_gauge(kit::Canvas& canvas, kit::Rect rows, std::string_view label, double share,
                std::string_view figure, std::string_view role) {
    canvas.line(rows, label, "dim");
    const std::array segments{kit::Segment{share, role}, kit::Segment{1 - share, "track", U'·'}};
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
    for (const auto& [name, letter, value, wanted] : choices) {
        texts.push_back(room >= 10 ? fmt::format("{} {:+.3f}", room >= 16 ? name : letter, value)
                                   : fmt::format("{}{:+.2f}", letter, value));
    }
    return texts;
}

void draw_assessment(kit::Canvas& canvas, kit::Rect rows, const Coaching& coaching) {
    const Assessment& assessment = coaching.assessment;
    draw_choices(canvas, rows, ranked_choices(coaching));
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

void CoachPanel::update(bool still) {
    const SeatView& game = controller_.game();
    const CoachSettings& settings = controller_.coach().settings();
    const bool awaits_indices = controller_.awaits_indices();
    const std::tuple choice(controller_.prompt_number(), controller_.coach_volunteers(),
                            settings.method, settings.system, settings.top);
    if (std::exchange(assessed_, choice) != choice) {
        coaching_.assessment = {};
        coaching_.wanted.reset();
        job_.cancel();
        if (controller_.coach_volunteers()) {
            // The exact values take milliseconds, and must not queue behind the indices.
            job_ = {awaits_indices ? control::immediate_worker() : worker_,
                    [game](const std::stop_token& stop) { return assess(game, stop); }};
        }
    }
    if (!still) {
        return;
    }
    coaching_.assessment = job_.take().value_or(coaching_.assessment);
    const bool decides = coaching_.assessment.advice || coaching_.assessment.insurance;
    if (decides && !coaching_.wanted && !awaits_indices) {
        coaching_.wanted = controller_.judge().decision(game, settings);
    }
    coaching_.count =
        settings.counting ? std::nullopt : std::optional(settings.system.count(unseen_cards(game)));
    coaching_.tray = game.tray();
    coaching_.settings = settings;
    coaching_.score = game.ledger().score(settings.method);
}

void CoachPanel::add_shoe(Scene& scene) const {
    const Tray tray = coaching_.tray;
    const CoachSettings& settings = controller_.coach().settings();
    if (settings.counting || is_a_count(settings.method)) {
        scene.tray = tray;
    }
    // A counter judges what is left from the tray.
    scene.shoe =
        settings.counting ? "" : fmt::format("{} left", tray.decks * cards_in_deck - tray.cards);
}

void CoachPanel::add_comment(Scene& scene, std::string_view shuffle, int width) const {
    const Coach& coach = controller_.coach();
    // A count in the comment must not be taken for the new shoe's.
    const bool names_count = !shuffle.empty() && coach.settings().counting;
    const std::string preface = std::string(shuffle) + (names_count ? "Last shoe: " : "");
    const std::string comment = coach.comment_within(width - width_of(preface));
    if (comment.empty()) {
        return;
    }
    if (!coach.has_correction()) {
        scene.remark = preface + comment;
    } else if (preface.empty()) {
        const std::string named = "Coach: " + comment;
        scene.alert = width_of(named) <= width ? named : comment;
    } else {
        scene.alert = preface + comment;
        scene.remark.clear();
    }
}

void CoachPanel::draw(kit::Canvas& canvas, kit::Rect panel) const {
    const kit::Rect rows = draw_panel(canvas, panel, "COACH");
    const std::optional<Valued> better = better_choice(ranked_choices(coaching_));
    canvas.line(rows, better ? "Best now: " + lower_case(better->name) : "per $1, this shoe",
                better ? "info" : "dim");
    if (coaching_.wanted) {
        canvas.line(rows.row(1), capitalised(coaching_.settings.title()) + " says:", "dim");
    }
    draw_assessment(canvas, rows.below(2), coaching_);
    const kit::Rect foot = rows.bottom_rows(5);
    if (const std::optional<Count>& count = coaching_.count) {
        const int cards = coaching_.tray.decks * cards_in_deck;
        const int left = cards - coaching_.tray.cards;
        draw_gauge(canvas, foot, "Cards in the shoe", static_cast<double>(left) / cards,
                   std::to_string(left), "info");
        if (count->balanced) {
            draw_entry(canvas, foot.row(3), "True count",
                       count->halves == 0 ? "0" : fmt::format("{:+.1f}", count->exact()));
        }
    }
    const CountingSystem& system = coaching_.settings.system;
    draw_entry(canvas, foot.row(2),
               system.is_named() ? fmt::format("{} count", system.title()) : "Your count",
               count_text(coaching_.count));
    draw_entry(canvas, foot.row(4), score_label(coaching_.settings.method),
               score_text(coaching_.score));
}

void CoachPanel::draw_strip(kit::Canvas& canvas, kit::Rect strip) const {
    canvas.fill(strip, "page");
    strip = strip.inset(1, 0);
    const auto& [expectation, insurance, advice] = coaching_.assessment;
    const std::vector<Valued> choices = ranked_choices(coaching_);
    kit::Point point = strip.origin();
    for (const std::string& text : in_one_row(choices, strip.width)) {
        point = canvas.text(point, text + "  ", point == strip.origin() ? "good" : "text");
    }
    if (expectation) {
        canvas.line(strip, "Next round " + signed_percent(*expectation) + " with best play",
                    "text");
    }
    std::string note =
        fmt::format("{} {}", score_label(coaching_.settings.method), score_text(coaching_.score));
    if (const std::optional<Valued> better = better_choice(choices)) {
        note = fmt::format("{} by rule; {} is best now", choices.front().letter, better->letter);
    } else if (advice) {
        note = fmt::format("Bust: you {}, dealer {}", percent(advice->player_busts),
                           percent(advice->dealer_busts));
    }
    const CountingSystem& system = coaching_.settings.system;
    draw_entry(
        canvas, strip.row(1), note,
        fmt::format("{} {}",
                    system.is_named() && system.title().size() <= 6 ? system.title() : "Count",
                    count_text(coaching_.count)),
        "dim");
}

}  // namespace arcade::blackjack
