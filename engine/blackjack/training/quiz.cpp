#include "engine/blackjack/training/quiz.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/coach/chart_text.hpp"
#include "engine/blackjack/table.hpp"
#include "engine/blackjack/training/counting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

std::vector<Habit> all_habits(const Tallies& sums) {
    Report report = read_report(sums);
    report.habits.insert(report.habits.end(), report.ungraded_habits.begin(),
                         report.ungraded_habits.end());
    return report.habits;
}

DrillQuestion chart_question(const Drill& drill) {
    const auto& [situation, hand, up, missed] = drill.question();
    const ActionValues& values = drill.values();
    const int left = drill.weak_spots();
    DrillQuestion question{
        .kind = DrillQuestion::Kind::action,
        .prompt = missed ? "Missed before. Your play?" : "Your play?",
        .note = left > 0 ? counted(left, "hand") + " to put right" : "",
        .hand = hand,
        .up = up,
        .rules = drill.chart().rules(),
        .least = static_cast<int>(values.best()),
        .most = static_cast<int>(values.best()),
        .explanation = fmt::format("{} on {}.", name_of(values.best()), to_string(situation))};
    for (const Action action : ranked_actions(values)) {
        question.details.push_back(
            fmt::format("{} {:+.3f}", capitalised(name_of(action)), values[action]));
    }
    return question;
}

}  // namespace

std::span<const QuizKind> quiz_kinds() {
    using enum Situation::Shape;
    static constexpr std::array<QuizKind, 7> kinds{
        {{"all", "All hands", "Practise the chart, mostly on the hands that you get wrong"},
         {"hard", "Hard hands", "The drill, on hard totals alone", Exercise::chart, hard},
         {"soft", "Soft hands", "The drill, on soft totals alone", Exercise::chart, soft},
         {"pairs", "Pairs", "The drill, on pairs alone", Exercise::chart, pair},
         {"countdown", "Deck countdown", "Count down a deck against the clock",
          Exercise::countdown},
         {"true-count", "True count", "Turn a running count and a discard tray into a true count",
          Exercise::true_count},
         {"index", "Index plays", "Practise your indices, at counts near each one",
          Exercise::indices}}};
    return kinds;
}

Result<QuizKind> quiz_kind_named(std::string_view word) {
    std::vector<std::string_view> words;
    for (const QuizKind& kind : quiz_kinds()) {
        if (lower_case(word) == kind.word) {
            return kind;
        }
        words.push_back(kind.word);
    }
    return Error{fmt::format("The drills are {}.", fmt::join(words, ", "))};
}

Quiz::Quiz(const QuizKind& kind, Chart chart, const Tallies& sums, Preferences& preferences,
           Day today, Seed seed, std::optional<Indices> indices)
    : exercise_(kind.exercise),
      preferences_(&preferences),
      random_(seed),
      drill_(std::move(chart), all_habits(sums), preferences, today, seed, kind.only),
      indices_(std::move(indices)) {
    if (exercise_ == Exercise::indices && (!indices_ || indices_->list().empty())) {
        exercise_ = Exercise::chart;
    }
    ask();
}

void Quiz::answer(int answer) {
    const bool right = question_.is_right(answer);
    ++answered_;
    right_ += right ? 1 : 0;
    record_answer(*preferences_, exercise_, right);
    if (exercise_ == Exercise::chart) {
        drill_.answer(static_cast<Action>(answer));
    }
}

void Quiz::next() {
    drill_.deal();
    ask();
}

void Quiz::ask() {
    if (exercise_ == Exercise::chart) {
        question_ = chart_question(drill_);
    } else if (exercise_ == Exercise::indices) {
        question_ = index_question(indices_.value(), random_);
    } else {
        // One deck would always leave the same half to divide by.
        question_ = true_count_question(std::max(2, drill_.chart().rules().decks), random_);
    }
}

std::string Quiz::score() const {
    return answered_ == 0 ? "" : fmt::format("{} of {} right", right_, answered_);
}

Tallies casino_sums(Archive& archive) {
    for (const Totals& totals : archive.totals()) {
        if (totals.kind == game_kind && totals.category == category_of(Table::casino)) {
            return totals.sums;
        }
    }
    return {};
}

}  // namespace arcade::blackjack
