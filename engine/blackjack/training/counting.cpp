#include "engine/blackjack/training/counting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/blackjack/review/review.hpp"
#include "engine/blackjack/training/drill.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr int cards_held_back = 3;
constexpr int half_deck = cards_in_deck / 2;

DrillQuestion running_count_question(int running) {
    return {.prompt = "Running count?",
            .least = running,
            .most = running,
            .explanation = fmt::format("the running count is {}.", signed_count(running))};
}

/// A player may judge the decks to the nearest half, and round either way.
DrillQuestion true_count_of(HiLo count, int decks) {
    const auto [low, high] = std::minmax({count.per_deck(), count.by_eye().per_deck()});
    return {.prompt = "True count?",
            .tray = Tray{decks * cards_in_deck - count.cards_unseen, decks},
            .least = static_cast<int>(std::floor(low)),
            .most = static_cast<int>(std::ceil(high)),
            .explanation = fmt::format(
                "{} over {:.1f} decks is {:+.1f}.", signed_count(count.running),
                static_cast<double>(count.cards_unseen) / cards_in_deck, count.per_deck())};
}

/// Two cards that make the cell. A hard total is made without a pair or an ace.
std::array<int, 3> values_for(const Situation& cell, Random& random) {
    if (cell.shape == Situation::Shape::pair) {
        return {cell.total, cell.total, cell.up};
    }
    const int least = std::max(2, cell.total - 10);
    const int low = least + random.below((cell.total - 1) / 2 - least + 1);
    return {cell.total - low, low, cell.up};
}

DrillQuestion with_cards(const Situation& cell, const Rules& rules, Random& random) {
    const std::vector<Card> cards = cards_worth(values_for(cell, random), random);
    return {.kind = DrillQuestion::Kind::action,
            .hand = {cards[0], cards[1]},
            .up = cards[2],
            .rules = rules};
}

DrillQuestion insurance_question(const Rules& rules, int true_count, Random& random) {
    DrillQuestion question =
        with_cards({Situation::Shape::hard, 12 + random.below(8), 1}, rules, random);
    question.kind = DrillQuestion::Kind::yes_or_no;
    question.prompt = fmt::format("True count {}. Insurance?", signed_count(true_count));
    question.least = question.most = true_count >= insurance_index ? 1 : 0;
    question.explanation = fmt::format("insure from {} up.", signed_count(insurance_index));
    return question;
}

}  // namespace

Countdown Countdown::shuffled(Random& random) {
    Shoe deck(1, 100, Seed{random.next()});
    Countdown countdown;
    int running = 0;
    while (deck.left() > cards_held_back) {
        running += hi_lo_tag(value_of(countdown.cards.emplace_back(deck.draw())));
    }
    countdown.question = running_count_question(running);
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
    const HiLo count{random.below(3 * reach / 2 + 1) - reach / 2, unseen};
    DrillQuestion question = true_count_of(count, decks);
    question.prompt = fmt::format("Running count {}. True count?", signed_count(count.running));
    return question;
}

DrillQuestion index_question(const Chart& chart, Random& random) {
    const int offset = random.below(5) - 2;
    const auto pick =
        static_cast<std::size_t>(random.below(static_cast<int>(index_plays().size()) + 1));
    if (pick == index_plays().size()) {
        return insurance_question(chart.rules(), insurance_index + offset, random);
    }
    const auto& [cell, action, index] = index_plays()[pick];
    DrillQuestion question = with_cards(cell, chart.rules(), random);
    const Turn turn = Turn::of(question.hand);
    if (!index_play_for(chart, turn, cell.up)) {
        return index_question(chart, random);
    }
    question.prompt = fmt::format("True count {}. Your play?", signed_count(index + offset));
    const Action play = hi_lo_play(chart, turn, cell.up, index + offset);
    question.least = question.most = static_cast<int>(play);
    question.explanation = fmt::format("{} on {} at {}.", name_of(play), to_string(cell),
                                       signed_count(index + offset));
    question.details = {
        fmt::format("{} from {} up.", capitalised(name_of(action)), signed_count(index))};
    return question;
}

std::optional<DrillQuestion> count_check(const CasinoGame& game) {
    // Seeded by the game, so that both front ends and a resumed sitting ask at the same times.
    Random random(derive(Seed{static_cast<std::uint64_t>(game.cards_left())},
                         static_cast<std::uint64_t>(game.ledger().rounds())));
    if (game.phase() != CasinoGame::Phase::betting || game.seen().empty() || !random.chance(20)) {
        return std::nullopt;
    }
    const HiLo count = hi_lo(unseen_cards(game));
    return random.below(3) == 0 ? true_count_of(count, game.rules().decks)
                                : running_count_question(count.running);
}

}  // namespace arcade::blackjack
