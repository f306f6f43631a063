#include "engine/blackjack/training/counting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/review/review.hpp"
#include "engine/blackjack/training/drill.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr int cards_held_back = 3;
constexpr int half_deck = cards_in_deck / 2;

DrillQuestion running_count_question(const CountingSystem& system, int halves) {
    const bool in_halves =
        std::ranges::any_of(all_values, [&](int value) { return system.tag(value) % 2 != 0; });
    return {.prompt = "Running count?",
            .least = in_halves ? halves : halves / 2,
            .most = in_halves ? halves : halves / 2,
            .in_halves = in_halves,
            .explanation = fmt::format("the running count is {}.", signed_count(halves / 2.0))};
}

/// A player may judge the decks to the nearest half, and round either way.
DrillQuestion true_count_of(Count count, int decks) {
    const Count by_eye = count.by_eye();
    const auto [low, high] = std::minmax({count.exact(), by_eye.exact()});
    const double decks_left = static_cast<double>(by_eye.cards_unseen) / cards_in_deck;
    const std::string unrounded =
        by_eye.exact() == by_eye.floored() ? "" : fmt::format("{:+.1f}, so ", by_eye.exact());
    return {.prompt = "True count?",
            .tray = Tray{decks * cards_in_deck - count.cards_unseen, decks},
            .least = static_cast<int>(std::floor(low)),
            .most = static_cast<int>(std::ceil(high)),
            .explained = by_eye.floored(),
            .explanation =
                fmt::format("{} over {} deck{} is {}{}.", signed_count(count.running()), decks_left,
                            decks_left == 1 ? "" : "s", unrounded, signed_count(by_eye.floored()))};
}

/// Two cards that make the cell, or three if `drawn`. A hard total is made without a pair or an
/// ace.
std::vector<int> values_for(const Situation& cell, bool drawn, Random& random) {
    if (cell.shape == Situation::Shape::pair) {
        return {cell.total, cell.total};
    }
    const int least = std::max(2, cell.total - 10);
    const bool soft = cell.shape == Situation::Shape::soft;
    const int low = soft ? 1 : least + random.below((cell.total - 1) / 2 - least + 1);
    const int high = cell.total - (soft ? 11 : low);
    if (!drawn || high < 4) {
        return {low, high};
    }
    const int last = 2 + random.below(high - 3);
    return {low, high - last, last};
}

DrillQuestion with_cards(const Situation& cell, bool drawn, const Rules& rules, Random& random) {
    std::vector<int> values = values_for(cell, drawn, random);
    values.push_back(cell.up);
    const std::vector<Card> cards = cards_worth(values, random);
    DrillQuestion question{.kind = DrillQuestion::Kind::action, .up = cards.back(), .rules = rules};
    for (const Card card : std::span(cards).first(cards.size() - 1)) {
        question.hand.add(card);
    }
    return question;
}

DrillQuestion insurance_question(const Indices& indices, const Index& index, int count,
                                 Random& random) {
    DrillQuestion question = with_cards({Situation::Shape::hard, 12 + random.below(8), 1}, false,
                                        indices.chart().rules(), random);
    question.kind = DrillQuestion::Kind::yes_or_no;
    question.prompt = "Insurance?";
    question.least = question.most = indices.insures(count) ? 1 : 0;
    question.explanation = fmt::format("insure {} {}{}.", index.upwards ? "from" : "below",
                                       signed_count(index.count), index.upwards ? " up" : "");
    return question;
}

DrillQuestion play_question(const Indices& indices, const Index& index, int count, Random& random) {
    const Situation cell = index.cell.value();
    const Rules& rules = indices.chart().rules();
    // Where two cards would be surrendered or doubled, it takes three to ask whether to stand.
    const Action opening = indices.values().opening(cell, count).best();
    const bool drawn =
        index.question() == Action::stand && opening != Action::stand && opening != Action::hit;
    DrillQuestion question = with_cards(cell, drawn, rules, random);
    const Turn turn = Turn::of(question.hand);
    const Action play = indices.play(turn, cell.up, count);
    question.prompt = "Your play?";
    question.least = question.most = static_cast<int>(play);
    const ActionValues values = indices.values().of(turn, cell.up, count);
    for (const Action other : all_actions) {
        const bool listed_later = other == indices.top(all_indices).play(turn, cell.up, count);
        const double doubt =
            indices.values().doubt(cell, count, other == Action::split || play == Action::split);
        if (other != play && (listed_later || values[other] > values[play] + doubt)) {
            question.better.push_back(static_cast<int>(other));
        }
    }
    question.explanation =
        fmt::format("{} on {} at {}.", name_of(play), to_string(cell), signed_count(count));
    question.details = {capitalised(advice_of(index, indices.chart())) + "."};
    return question;
}

}  // namespace

Countdown Countdown::shuffled(const CountingSystem& system, Random& random) {
    Shoe deck(1, 100, Seed{random.next()});
    Countdown countdown;
    int running = 0;
    while (deck.left() > cards_held_back) {
        running += system.tag(value_of(countdown.cards.emplace_back(deck.draw())));
    }
    countdown.question = running_count_question(system, running);
    std::string rest = "Held back:";
    while (deck.left() > 0) {
        rest += fmt::format(" {}", index_of(deck.draw().rank));
    }
    countdown.question.details = {rest};
    return countdown;
}

DrillQuestion true_count_question(int decks, Random& random) {
    const int unseen = half_deck * (1 + random.below(2 * decks - 1));
    const int reach = std::max(3, 6 * unseen / cards_in_deck);
    const Count count{2 * (random.below(3 * reach / 2 + 1) - reach / 2), unseen};
    DrillQuestion question = true_count_of(count, decks);
    question.prompt = fmt::format("Running count {}. True count?", signed_count(count.running()));
    return question;
}

DrillQuestion index_question(const Indices& indices, Random& random) {
    const Index index = random.pick(indices.list());
    const int count = index.count + random.below(5) - 2;
    DrillQuestion question =
        (index.cell ? play_question : insurance_question)(indices, index, count, random);
    question.prompt = fmt::format("{} {}. {}", capitalised(indices.system().measure()),
                                  signed_count(count), question.prompt);
    question.note = fmt::format("By {}", indices.system().title());
    return question;
}

std::string count_so_far(const SeatView& game, const CountingSystem& system) {
    const int halves = system.count(unseen_cards(game)).halves;
    return game.seen().empty() ? ""
                               : capitalised(running_count_question(system, halves).explanation);
}

std::optional<DrillQuestion> count_check(const CasinoGame& game, const CountingSystem& system) {
    // Seeded by the game, so that both front ends and a resumed sitting ask at the same times.
    Random random(derive(Seed{static_cast<std::uint64_t>(game.cards_left())},
                         static_cast<std::uint64_t>(game.ledger().rounds())));
    if (game.phase() != CasinoGame::Phase::betting || game.seen().empty() || !random.chance(20)) {
        return std::nullopt;
    }
    const Count count = system.count(unseen_cards(game));
    if (count.balanced && random.below(3) == 0) {
        return true_count_of(count, game.rules().decks);
    }
    DrillQuestion question = running_count_question(system, count.halves);
    if (const int start = system.start(game.rules().decks); start != 0) {
        question.note = fmt::format("It starts at {}.", signed_count(start / 2.0));
    }
    return question;
}

}  // namespace arcade::blackjack
