#include "engine/blackjack/review/comments.hpp"

#include <array>
#include <cmath>
#include <deque>

#include <fmt/format.h>

#include "engine/blackjack/counting/index_text.hpp"
#include "engine/core/session.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::size_t most_reviewed = 200;

std::string_view doing(Action action) {
    constexpr std::array<std::string_view, all_actions.size()> words = {
        "hitting", "standing", "doubling", "splitting", "surrendering"};
    return words[static_cast<int>(action)];
}

std::string worth(double value, Money stake) {
    const int millionths = in_millionths(value);
    return fmt::format("{:+.2f}% of the stake, {} on average", 100 * value,
                       to_signed_string(share_of(stake, millionths)));
}

std::string cost_in_words(Money bet, std::int64_t millionths) {
    const Money cost = share_of(bet, millionths);
    return cost == Money{} ? "under a cent" : to_string(cost);
}

std::string against_perfect_play(const CasinoMove& move, Money bet) {
    const std::string amount = cost_in_words(bet, move.note->cost);
    if (move.kind == CasinoMove::Kind::act) {
        return fmt::format("{} was best: {} cost {}.", capitalised(name_of(move.note->best)),
                           doing(move.action), amount);
    }
    return move.kind == CasinoMove::Kind::insure
               ? fmt::format("Insurance was a bad bet: it cost {}.", amount)
               : fmt::format("Insurance was a good bet: declining cost {}.", amount);
}

std::string_view choice_in_words(const CasinoMove& move) {
    if (move.kind == CasinoMove::Kind::act) {
        return name_of(move.action);
    }
    return move.kind == CasinoMove::Kind::insure ? "take insurance" : "decline insurance";
}

std::string action_advice(const Advice& advice, Action play, std::string_view method, Money bet) {
    std::string text = play == advice.best()
                           ? fmt::format("Coach: {} is best.\n", name_of(play))
                           : fmt::format("Coach: {} says {}, though these exact cards favour {}.\n",
                                         method, name_of(play), doing(advice.best()));
    for (const Action action : all_actions) {
        if (advice.values.has(action)) {
            text += fmt::format("{}: {}.\n", capitalised(name_of(action)),
                                worth(advice.values[action], bet));
        }
    }
    return text +
           fmt::format("Chance of busting: {:.1f}% on your next card, {:.1f}% for the dealer.",
                       100 * advice.player_busts, 100 * advice.dealer_busts);
}

std::string insurance_advice(double value, const CasinoMove& wanted, std::string_view method,
                             Money stake) {
    const bool insures = wanted.kind == CasinoMove::Kind::insure;
    if (insures ? value >= 0 : value <= 0) {
        return fmt::format("Coach: {}. It is worth {}.", choice_in_words(wanted),
                           worth(value, stake));
    }
    return fmt::format(
        "Coach: {} says {}, though these exact cards favour {}.\nInsurance is worth {}.", method,
        insures ? "insure" : "decline", insures ? "declining" : "insuring", worth(value, stake));
}

/// A line for each of the player's indices that bears on the choice.
std::string index_advice(const SeatView& game, const Indices& indices) {
    std::string text;
    for (const Index& index : game.phase() == SeatView::Phase::insurance
                                  ? indices.in_cell(std::nullopt)
                                  : indices.for_hand(game.turn(), value_of(game.up_card()))) {
        text += fmt::format("\nThe index for {}: {}.", to_string(index),
                            advice_of(index, indices.chart()));
    }
    return text;
}

/// What was right at the count, and what the error costs there.
std::string against_the_count(const CasinoMove& move, const Grade& grade, Money bet) {
    const std::string cost = cost_in_words(bet, grade.amount);
    if (move.kind == CasinoMove::Kind::act) {
        return fmt::format("{}: {} costs {} on average.", name_of(grade.play), doing(move.action),
                           cost);
    }
    return move.kind == CasinoMove::Kind::insure
               ? fmt::format("do not insure: it costs {} on average.", cost)
               : fmt::format("insure: declining costs {} on average.", cost);
}

std::string occasion_of(const CasinoGame& game, const CasinoMove& move) {
    const std::int64_t round = game.ledger().rounds() + 1;
    if (move.kind == CasinoMove::Kind::bet) {
        return fmt::format("Round {}: you bet {}.", round, to_string(move.amount));
    }
    return fmt::format("Round {}: on {} you chose to {}.", round, to_string(game.situation()),
                       choice_in_words(move));
}

}  // namespace

std::string criticism(const CasinoMove& move, Money bet) {
    if (move.note && move.note->cost > 0 &&
        (!move.grade || move.grade->method == Method::perfect)) {
        return against_perfect_play(move, bet);
    }
    if (!move.grade || move.grade->verdict == Grade::Verdict::right) {
        return {};
    }
    const auto& [method, verdict, play, amount, count, basis] = *move.grade;
    const std::string at_count =
        fmt::format("At a {} count of {}",
                    basis == Grade::Basis::running_count ? "running" : "true", signed_count(count));
    const bool acts = move.kind == CasinoMove::Kind::act;
    if (move.kind == CasinoMove::Kind::bet) {
        return fmt::format("{}, bet {}.", at_count, to_string(Money::from_cents(amount)));
    }
    if (basis == Grade::Basis::true_count || basis == Grade::Basis::running_count) {
        return fmt::format("{}, {}", at_count, against_the_count(move, *move.grade, bet));
    }
    if (verdict == Grade::Verdict::missed_departure) {
        return fmt::format("{}, {}.", at_count, acts ? name_of(play) : "insure");
    }
    if (move.note->cost > 0 && (!acts || move.note->best == play)) {
        return against_perfect_play(move, bet);
    }
    if (acts) {
        return fmt::format("{} says {}: {} costs {} on average{}.", capitalised(title_of(method)),
                           name_of(play), doing(move.action), cost_in_words(bet, amount),
                           basis == Grade::Basis::full_shoe ? " from a full shoe" : "");
    }
    return method == Method::chart ? "The chart never insures." : at_count + ", do not insure.";
}

std::string remark(const CasinoMove& move) {
    if (!move.grade || move.grade->verdict != Grade::Verdict::right || move.note->cost == 0) {
        return {};
    }
    const std::string_view other = move.kind == CasinoMove::Kind::insure ? "declining" : "insuring";
    return fmt::format("Right, though the exact cards favoured {}.",
                       move.kind == CasinoMove::Kind::act ? doing(move.note->best) : other);
}

std::string comment(const CasinoMove& move, Money bet, CoachSettings::Mode mode) {
    if (mode == CoachSettings::Mode::silent) {
        return {};
    }
    return criticism(move, bet) + (mode == CoachSettings::Mode::always ? remark(move) : "");
}

std::string bet_advice(const SeatView& game, double expectation, const CoachSettings& settings) {
    const CountingSystem& system = settings.system;
    const Count count = system.count(unseen_cards(game));
    const std::string text = fmt::format(
        "Coach: with best play the next round is worth {:+.2f}% of the bet.\n"
        "{} is {}{}, with {} left.",
        100 * expectation,
        system.is_named() ? fmt::format("The {} count", system.title()) : "Your count",
        signed_count(count.running()),
        count.halves == 0 || !count.balanced ? ""
                                             : fmt::format(", or {:+.1f} a deck", count.exact()),
        counted(game.cards_left(), "card"));
    const Money bet = ramp_bet(game, settings.ramp, count);
    return settings.counting ? fmt::format("{} Your ramp bets {}.", text, to_string(bet)) : text;
}

std::string advice_in_words(const SeatView& game, const Judge& judge,
                            const CoachSettings& settings) {
    const auto [expectation, insurance, advice] = assess(game);
    if (!advice && !insurance) {
        return expectation ? bet_advice(game, *expectation, settings)
                           : "The coach has nothing to say here.";
    }
    const CasinoMove wanted = judge.decision(game, settings);
    const std::string text =
        advice
            ? action_advice(*advice, wanted.action, settings.title(), game.bet())
            : insurance_advice(insurance.value(), wanted, settings.title(), game.insurance_cost());
    return is_a_count(settings.method) ? text + index_advice(game, judge.indices(settings)) : text;
}

std::string edge_in_words(double expectation) {
    return fmt::format("{} edge {:.2f}% with best play", expectation > 0 ? "Your" : "House",
                       100 * std::abs(expectation));
}

Result<std::vector<ReviewedMistake>> mistakes_in(const Record& record) {
    std::deque<ReviewedMistake> mistakes;
    std::size_t played = 0;
    const Result<CasinoGame> end = replay<CasinoGame>(record, [&](const CasinoGame& game) {
        const Result<CasinoMove> move =
            parse_casino_move(played < record.moves.size() ? record.moves[played++] : "");
        // A damaged record may hold a move that is refused next.
        const bool possible = move && game.in_round() == (move->kind != CasinoMove::Kind::bet);
        if (std::string text = possible ? criticism(*move, game.bet()) : ""; !text.empty()) {
            mistakes.push_back({game, occasion_of(game, *move), std::move(text)});
        }
        if (mistakes.size() > most_reviewed) {
            mistakes.pop_front();
        }
    });
    if (!end) {
        return end.error();
    }
    return std::vector(mistakes.begin(), mistakes.end());
}

}  // namespace arcade::blackjack
