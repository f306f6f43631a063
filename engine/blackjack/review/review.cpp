#include "engine/blackjack/review/review.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

Composition face_up_on_table(const CasinoGame& game) {
    Composition cards(game.dealer().cards());
    for (const StakedHand& staked : game.hands()) {
        cards = cards + Composition(staked.hand.cards());
    }
    return cards;
}

std::string_view doing(Action action) {
    constexpr std::array<std::string_view, all_actions.size()> words = {
        "hitting", "standing", "doubling", "splitting", "surrendering"};
    return words[static_cast<int>(action)];
}

}  // namespace

Composition unseen_cards(const CasinoGame& game) {
    return Composition::of_decks(game.rules().decks) - Composition(game.seen());
}

Decision decision_of(const CasinoGame& game) {
    return {.rules = game.rules(),
            .hand = game.hand(),
            .up = game.up_card(),
            .unseen = unseen_cards(game),
            .discards = Composition(game.seen()) - face_up_on_table(game),
            .hands = game.turn().hands,
            .spare_bets = game.turn().spare_bets};
}

Assessment assess(const CasinoGame& game, const std::stop_token& stop) {
    switch (game.phase()) {
        case CasinoGame::Phase::betting:
            return {.expectation = round_expectation(game.rules(), unseen_cards(game), stop)};
        case CasinoGame::Phase::insurance:
            return {.insurance = value_of_insurance(unseen_cards(game))};
        case CasinoGame::Phase::playing:
            if (const Result<Advice> advice = advise(decision_of(game))) {
                return {.advice = *advice};
            }
            break;
        case CasinoGame::Phase::finished:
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

CasinoMove annotate(const CasinoGame& game, const CasinoMove& move, const EdgeEstimator& estimate) {
    return annotate(move, game.in_round()
                              ? assess(game)
                              : Assessment{.expectation = estimate(unseen_cards(game))});
}

std::string criticism(const CasinoMove& move, Money bet) {
    if (!move.note || move.note->cost == 0) {
        return {};
    }
    const Money cost = share_of(bet, move.note->cost);
    const std::string amount = cost == Money{} ? "under a cent" : to_string(cost);
    if (move.kind == CasinoMove::Kind::act) {
        return fmt::format("{} was best: {} cost {}.", capitalised(name_of(move.note->best)),
                           doing(move.action), amount);
    }
    return move.kind == CasinoMove::Kind::insure
               ? fmt::format("Insurance was a bad bet: it cost {}.", amount)
               : fmt::format("Insurance was a good bet: declining cost {}.", amount);
}

}  // namespace arcade::blackjack
