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

Grade grade_of_bet(const SeatView& game, Money bet, const CoachSettings& settings) {
    const HiLo count = hi_lo(unseen_cards(game));
    const Money wanted = ramp_bet(game, settings.ramp, count);
    const bool right = bet == wanted || bet == ramp_bet(game, settings.ramp, count.by_eye());
    return {.method = settings.method,
            .verdict = right ? Grade::Verdict::right : Grade::Verdict::wrong,
            .amount = wanted.cents(),
            .true_count = count.true_count()};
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

Judge::Judge(Chart chart)
    : chart_(std::move(chart)), estimate_(chart_.rules(), chart_.expectation()) {}

CasinoMove Judge::decision(const SeatView& game, Method method) const {
    return decision(game, method, hi_lo(unseen_cards(game)));
}

CasinoMove Judge::decision(const SeatView& game, Method method, HiLo count) const {
    const Assessment exact = method == Method::perfect ? assess(game) : Assessment{};
    if (game.phase() == SeatView::Phase::insurance) {
        return CasinoMove::insurance(
            exact.insurance > 0 ||
            (method == Method::hi_lo && count.true_count() >= insurance_index));
    }
    if (exact.advice) {
        return CasinoMove::act(exact.advice->best());
    }
    const int up = value_of(game.up_card());
    return CasinoMove::act(method == Method::hi_lo
                               ? hi_lo_play(chart_, game.turn(), up, count.true_count())
                               : chart_.play(game.turn(), up));
}

CasinoMove Judge::graded(const SeatView& game, CasinoMove move,
                         const CoachSettings& settings) const {
    move =
        annotate(move, game.in_round() ? assess(game) : Assessment{.expectation = estimate(game)});
    if (!move.note || (!game.in_round() && !settings.counting)) {
        move.assisted = false;
        return move;
    }
    if (!game.in_round()) {
        move.grade = grade_of_bet(game, move.amount, settings);
        return move;
    }
    const Method method = settings.method;
    const HiLo count = hi_lo(unseen_cards(game));
    const CasinoMove wanted = decision(game, method, count);
    Grade& grade = move.grade.emplace(
        Grade{.method = method, .play = wanted.action, .true_count = count.true_count()});
    const bool right = method == Method::perfect
                           ? move.note->cost == 0
                           : is_same_choice(move, wanted) ||
                                 is_same_choice(move, decision(game, method, count.by_eye()));
    if (!right) {
        const bool by_chart = is_same_choice(wanted, decision(game, Method::chart, count));
        grade.verdict = by_chart ? Grade::Verdict::wrong : Grade::Verdict::missed_departure;
        grade.amount = move.note->cost;
        if (by_chart && move.kind == CasinoMove::Kind::act && move.note->best != wanted.action) {
            const ActionValues usual = chart_.legal_values(game.turn(), value_of(game.up_card()));
            grade.amount = in_millionths(usual.cost_of(move.action));
        }
    }
    return move;
}

Money ramp_bet(const SeatView& game, const BetRamp& ramp, HiLo count) {
    return nearest_bet(game.rules(), ramp.seated_at(count.true_count()), game.chips());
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
