#include "engine/blackjack/review/review.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "engine/blackjack/coach/round.hpp"

namespace arcade::blackjack {
namespace {

/// What the shoe would be refilled with if it ran out in this round.
Composition refill_of(const SeatView& game) {
    const bool may_need_a_deck = game.discards().empty() && game.cards_left() < cards_in_deck / 2;
    return may_need_a_deck ? Composition::of_decks(1) : Composition(game.discards());
}

bool is_same_choice(const CasinoMove& one, const CasinoMove& other) {
    return one.kind == other.kind &&
           (one.kind != CasinoMove::Kind::act || one.action == other.action);
}

Grade::Basis basis_of(Count count) {
    return count.balanced ? Grade::Basis::true_count : Grade::Basis::running_count;
}

CasinoMove by_chart(const Chart& chart, const SeatView& game) {
    return game.phase() == SeatView::Phase::insurance
               ? CasinoMove::insurance(false)
               : CasinoMove::act(chart.play(game.turn(), value_of(game.up_card())));
}

CasinoMove by_indices(const Indices& indices, const SeatView& game, int count) {
    return game.phase() == SeatView::Phase::insurance
               ? CasinoMove::insurance(indices.insures(count))
               : CasinoMove::act(indices.play(game.turn(), value_of(game.up_card()), count));
}

/// What a move gives away on average at a count, against the indices' own: 0 if it is no worse.
double cost_at(const Indices& indices, const SeatView& game, const CasinoMove& move, int count) {
    if (move.kind == CasinoMove::Kind::act) {
        return indices.cost_of(move.action, game.turn(), value_of(game.up_card()), count);
    }
    const bool insures = move.kind == CasinoMove::Kind::insure;
    // Insurance stakes half the bet.
    const double gain = indices.values().insurance(count) / 2;
    return insures == indices.insures(count) ? 0 : std::max(0.0, insures ? -gain : gain);
}

/// An error is a habit only where the chart would have done as the method does.
Grade::Verdict error_against(const CasinoMove& wanted, const Chart& chart, const SeatView& game) {
    return is_same_choice(wanted, by_chart(chart, game)) ? Grade::Verdict::wrong
                                                         : Grade::Verdict::missed_departure;
}

Grade grade_of_bet(const SeatView& game, Money bet, const CoachSettings& settings) {
    const Count count = settings.system.count(unseen_cards(game));
    const Money wanted = ramp_bet(game, settings.ramp, count);
    const bool right = bet == wanted || bet == ramp_bet(game, settings.ramp, count.by_eye());
    return {.method = settings.method,
            .verdict = right ? Grade::Verdict::right : Grade::Verdict::wrong,
            .amount = wanted.cents(),
            .count = count.floored(),
            .basis = count.balanced ? Grade::Basis::unstated : Grade::Basis::running_count};
}

}  // namespace

Composition unseen_cards(const SeatView& game) {
    return Composition::of_decks(game.tray().decks) - Composition(game.seen());
}

Decision decision_of(const SeatView& game) {
    return {.rules = game.rules(),
            .hand = game.hand(),
            .up = game.up_card(),
            .unseen = unseen_cards(game),
            .discards = refill_of(game),
            .hands = game.turn().hands,
            .spare_bets = game.turn().spare_bets};
}

Assessment assess(const SeatView& game, const std::stop_token& stop) {
    switch (game.phase()) {
        case SeatView::Phase::betting:
            return {.expectation = round_expectation(game.rules(), unseen_cards(game), stop)};
        case SeatView::Phase::insurance:
            // With no hole card the shoe may be empty, and the card will come from the discards.
            return {.insurance =
                        value_of_insurance(unseen_cards(game).empty() ? decision_of(game).discards
                                                                      : unseen_cards(game))};
        case SeatView::Phase::playing:
            if (const Result<Advice> advice = advise(decision_of(game))) {
                return {.advice = *advice};
            }
            break;
        case SeatView::Phase::waiting:
        case SeatView::Phase::finished:
            break;
    }
    return {};
}

CasinoMove annotate(CasinoMove move, const Assessment& assessment) {
    const auto& [expectation, insurance, advice] = assessment;
    const bool insures = move.kind == CasinoMove::Kind::insure;
    if (move.kind == CasinoMove::Kind::bet && expectation) {
        move.note = {.expectation = in_millionths(*expectation)};
    } else if ((insures || move.kind == CasinoMove::Kind::decline_insurance) && insurance) {
        // Insurance stakes half the bet.
        move.note = {.cost = in_millionths(std::max(0.0, insures ? -*insurance : *insurance) / 2)};
    } else if (move.kind == CasinoMove::Kind::act && advice && advice->values.has(move.action)) {
        move.note = {.cost = in_millionths(advice->values.cost_of(move.action)),
                     .best = advice->best()};
    }
    return move;
}

Judge::Judge(Chart chart, IndexSource source)
    : chart_(std::move(chart)),
      estimate_(chart_.rules(), chart_.expectation()),
      source_(std::move(source)) {}

CasinoMove Judge::decision(const SeatView& game, const CoachSettings& settings) const {
    if (is_a_count(settings.method)) {
        return by_indices(indices(settings), game,
                          settings.system.count(unseen_cards(game)).floored());
    }
    const Assessment exact = settings.method == Method::perfect ? assess(game) : Assessment{};
    if (exact.insurance) {
        return CasinoMove::insurance(*exact.insurance > 0);
    }
    return exact.advice ? CasinoMove::act(exact.advice->best()) : by_chart(chart_, game);
}

/// A play that is better than the indices' own, at this count or for these very cards, is no error.
Grade Judge::grade_by_count(const SeatView& game, const CasinoMove& move, const Assessment& exact,
                            const CoachSettings& settings) const {
    const Count count = settings.system.count(unseen_cards(game));
    Grade grade{.method = settings.method,
                .play = move.action,
                .count = count.floored(),
                .basis = basis_of(count)};
    if (move.note.value().cost == 0) {
        return grade;
    }
    const Indices learnt = indices(settings);
    const CasinoMove wanted = by_indices(learnt, game, grade.count);
    const double cost = cost_at(learnt, game, move, grade.count);
    if (cost > 0 && cost_at(learnt, game, move, count.by_eye().floored()) > 0 &&
        move.note.value().cost > annotate(wanted, exact).note.value().cost) {
        grade.verdict = error_against(wanted, chart_, game);
        grade.play = wanted.action;
        grade.amount = in_millionths(cost);
    }
    return grade;
}

CasinoMove Judge::graded(const SeatView& game, CasinoMove move,
                         const CoachSettings& settings) const {
    const Assessment exact =
        game.in_round() ? assess(game) : Assessment{.expectation = estimate(game)};
    move = annotate(move, exact);
    if (!move.note || (!game.in_round() && !settings.counting)) {
        move.assisted = false;
        return move;
    }
    if (!game.in_round()) {
        move.grade = grade_of_bet(game, move.amount, settings);
        return move;
    }
    if (is_a_count(settings.method)) {
        move.grade = grade_by_count(game, move, exact, settings);
        return move;
    }
    const CasinoMove wanted = decision(game, settings);
    Grade& grade =
        move.grade.emplace(Grade{.method = settings.method,
                                 .play = wanted.action,
                                 .count = CountingSystem().count(unseen_cards(game)).floored()});
    if (settings.method == Method::perfect ? move.note->cost > 0 : !is_same_choice(move, wanted)) {
        grade.verdict = error_against(wanted, chart_, game);
        grade.amount = move.note->cost;
        if (move.kind == CasinoMove::Kind::act && move.note->best != wanted.action) {
            const ActionValues usual = chart_.legal_values(game.turn(), value_of(game.up_card()));
            grade.amount = in_millionths(usual.cost_of(move.action));
            grade.basis = Grade::Basis::full_shoe;
        }
    }
    return move;
}

Money ramp_bet(const SeatView& game, const BetRamp& ramp, Count count) {
    return nearest_bet(game.rules(), ramp.seated_at(count.floored()), game.chips());
}

bool is_mistake_by(ActionValues values, const Habit& habit) {
    if (habit.played != Action::surrender && habit.best != Action::surrender) {
        values.remove(Action::surrender);
    }
    const Action first_choice = values.best();
    if (habit.played != Action::double_down && habit.best != Action::double_down) {
        // The hand may have had three cards.
        values.remove(Action::double_down);
    }
    return habit.played != first_choice && habit.best == values.best();
}

std::vector<Habit> habits_to_unlearn(const Report& report) {
    std::vector<Habit> habits = report.ungraded_habits;
    for (const Rules& rules :
         {Rules{.decks = 1, .hit_soft_17 = true, .surrender = true},
          Rules{.decks = most_decks, .double_after_split = false, .surrender = true}}) {
        std::set<Situation> cells;
        std::ranges::transform(habits, std::inserter(cells, cells.end()), &Habit::situation);
        const auto chart = Chart::values_of(rules, cells);
        std::erase_if(habits, [&](const Habit& habit) {
            return !chart.contains(habit.situation) ||
                   !is_mistake_by(chart.at(habit.situation), habit);
        });
    }
    habits.insert(habits.end(), report.habits.begin(), report.habits.end());
    return combined(habits);
}

}  // namespace arcade::blackjack
