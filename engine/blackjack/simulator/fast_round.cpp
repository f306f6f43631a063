#include "engine/blackjack/simulator/fast_round.hpp"

#include <algorithm>
#include <array>
#include <span>

// Most of a simulator's time goes on branches that the cards make unpredictable. So the usual
// draws are all worked out, wanted or not, and arithmetic picks among them.

namespace arcade::blackjack {
namespace {

/// The value if the condition holds, and otherwise 0.
std::size_t only_if(bool condition, std::size_t value) {
    return value & -static_cast<std::size_t>(condition);
}

bool takes_a_card(Action action) {
    return action == Action::hit || action == Action::double_down;
}

struct FinishedHand {
    PackedTotal total;
    int bets = 1;
};

struct Dealing {
    std::size_t players = 1;
    bool has_hole_card = true;

    bool operator==(const Dealing&) const = default;
};

/// How far a round has gone.
struct Course {
    /// The place of the next card.
    std::size_t next = 0;
    /// Whether any hand stands, so that the dealer must play.
    bool contested = false;
};

/// One round, read off a shoe that it does not change.
class FastRound {
public:
    FastRound(const PlayLookup& plays, const FastShoe& shoe, Dealing deal)
        : plays_(plays),
          shoe_(shoe),
          players_(deal.players),
          has_hole_card_(deal.has_hole_card),
          up_(shoe.value(shoe.start() + players_)),
          dealer_(as_dealt(up_, has_hole_card_ ? shoe.value(after_players_cards()) : 0)),
          played_against_(only_if(dealer_.bits != PackedTotal::blackjack, up_)) {}

    [[nodiscard]] PlayedRound play() const {
        Course course{after_players_cards() + (has_hole_card_ ? 1 : 0)};
        const bool insured = by_count(course.next).insures(up_);
        for (std::size_t seat = 0; seat + 1 < players_; ++seat) {
            if (const Action action = opening<false>(seat, course); action == Action::split) {
                play_split<false>(first_card(seat), course);
            } else {
                play_hand<false>(action, dealt_to(seat), course);
            }
        }
        const Action action = opening<true>(players_ - 1, course);
        if (action == Action::split) [[unlikely]] {
            return FastRound(*this).finish_with_split(course, insured);
        }
        const FinishedHand hand = play_hand<true>(action, dealt_to(players_ - 1), course);
        return finish({&hand, 1}, course, insured);
    }

private:
    struct SplitHands {
        std::array<FinishedHand, most_hands> hands;
        std::size_t size = 2;
    };

    [[nodiscard]] std::size_t after_players_cards() const {
        return shoe_.start() + 2 * players_ + 1;
    }
    [[nodiscard]] std::size_t first_card(std::size_t seat) const {
        return shoe_.value(shoe_.start() + seat);
    }
    [[nodiscard]] std::size_t second_card(std::size_t seat) const {
        return first_card(players_ + 1 + seat);
    }
    [[nodiscard]] PackedTotal dealt_to(std::size_t seat) const {
        return as_dealt(first_card(seat), second_card(seat));
    }

    /// Once the cards before that place are out.
    [[nodiscard]] const Plays& by_count(std::size_t place) const {
        return plays_.at(shoe_.count(place, has_hole_card_ ? shoe_.tag(after_players_cards()) : 0));
    }

    template <bool Counts>
    [[nodiscard]] const Plays& plays_at(std::size_t place) const {
        return Counts ? by_count(place) : plays_.by_chart();
    }

    template <bool Counts>
    [[nodiscard]] Action opening(std::size_t seat, Course course) const {
        return plays_at<Counts>(course.next)
            .opening(1, played_against_, first_card(seat), second_card(seat));
    }

    /// The action is not a split.
    template <bool Counts>
    FinishedHand play_hand(Action action, PackedTotal of_two, Course& course) const {
        const std::size_t place = course.next;
        const PackedTotal of_three = plus(of_two, shoe_.value(place));
        const PackedTotal of_four = plus(of_three, shoe_.value(place + 1));
        const bool takes_fourth =
            plays_at<Counts>(place + 1).hits(up_, {only_if(action == Action::hit, of_three.bits)});
        const std::size_t taken = only_if(takes_a_card(action), 1) + only_if(takes_fourth, 1);
        const std::size_t totals = of_two.bits | (of_three.bits << 8U) | (of_four.bits << 16U);
        PackedTotal total{action == Action::surrender ? PackedTotal::surrendered
                                                      : (totals >> (8 * taken)) % 256};
        course.next += taken;
        if (plays_.may_hit(up_, {only_if(takes_fourth, of_four.bits)})) [[unlikely]] {
            while (plays_at<Counts>(course.next).hits(up_, total)) {
                total = plus(total, shoe_.value(course.next++));
            }
        }
        course.contested |= total.stands();
        return {total, 1 + static_cast<int>(action == Action::double_down)};
    }

    template <bool Counts>
    SplitHands play_split(std::size_t value, Course& course) const {
        SplitHands split;
        for (std::size_t done = 0; done < split.size;) {
            const std::size_t second = shoe_.value(course.next++);
            const Action action =
                plays_at<Counts>(course.next).opening(split.size, up_, value, second);
            if (action == Action::split) {
                ++split.size;
            } else {
                split.hands[done++] =
                    play_hand<Counts>(action, plus(plus({}, value), second), course);
            }
        }
        return split;
    }

    /// Unless the round is contested, only a blackjack means anything.
    PackedTotal play_dealer(Course& course) const {
        PackedTotal total = has_hole_card_ ? dealer_ : as_dealt(up_, shoe_.value(course.next++));
        std::size_t place = course.next;
        do {
            const auto draw = plays_.dealer_draw(total, shoe_.value(place), shoe_.value(place + 1));
            total = draw.total;
            place += draw.cards_taken;
        } while (plays_.dealer_hits(total));
        course.next += only_if(course.contested, place - course.next);
        return total;
    }

    /// Once the counter's hands are played.
    [[nodiscard]] PlayedRound finish(std::span<const FinishedHand> hands, Course course,
                                     bool insured) const {
        const PackedTotal dealer = play_dealer(course);
        RoundResult result;
        for (const FinishedHand& hand : hands) {
            result.bets += hand.bets * plays_.showdown(hand.total, dealer);
        }
        if (insured) [[unlikely]] {
            using enum RoundResult::Insurance;
            result.insurance = dealer.bits == PackedTotal::blackjack ? won : lost;
        }
        return {result, course.next};
    }

    /// It is called on a copy, and kept out of line, so that the usual round stays in registers.
    [[nodiscard, gnu::noinline, gnu::flatten]] PlayedRound finish_with_split(Course course,
                                                                             bool insured) const {
        const SplitHands split = play_split<true>(first_card(players_ - 1), course);
        return finish(std::span(split.hands).first(split.size), course, insured);
    }

    const PlayLookup& plays_;
    const FastShoe& shoe_;
    std::size_t players_;
    bool has_hole_card_;
    std::size_t up_;
    /// With the hole card, if there is one.
    PackedTotal dealer_;
    /// The up card, or 0 if the peek has ended the round.
    std::size_t played_against_;
};

PlayedRound play_whole_round(const PlayLookup& plays, FastShoe& shoe, Dealing deal) {
    for (;; shoe.shuffle_more()) {
        const PlayedRound played = FastRound(plays, shoe, deal).play();
        if (played.end <= shoe.shuffled()) [[likely]] {
            return played;
        }
    }
}

/// A round must wait for the last to say where it starts, so two shoes by turns keep the processor
/// busy. Counting each result at once would make the next round wait after all.
void play_by_turns(const PlayLookup& plays, Dealing dealing, Seed seed, int rounds,
                   ResultCounts& results) {
    const auto players = static_cast<int>(dealing.players);
    FastShoe one(plays.rules(), plays.system(), players, derive(seed, 0));
    FastShoe other(plays.rules(), plays.system(), players, derive(seed, 1));
    const auto play = [&](FastShoe& shoe) {
        const PlayedRound played = play_whole_round(plays, shoe, dealing);
        const std::uint32_t cell = ResultCounts::cell_of(plays.row_of(shoe.count()), played.result);
        shoe.end_round(played.end);
        return cell;
    };
    constexpr int at_a_time = 200;
    for (; rounds > 0; rounds -= at_a_time) {
        std::array<std::uint32_t, at_a_time> cells{};
        for (std::size_t round = 0; round < at_a_time; round += 2) {
            cells[round] = play(one);
            cells[round + 1] = play(other);
        }
        for (const std::uint32_t cell : std::span(cells).first(std::min(rounds, at_a_time))) {
            results.add(cell);
        }
    }
}

Dealing dealing_of(const PlayLookup& plays, int players) {
    return {static_cast<std::size_t>(players), plays.rules().hole_card};
}

}  // namespace

PlayedRound next_round(const PlayLookup& plays, FastShoe& shoe, int players) {
    return play_whole_round(plays, shoe, dealing_of(plays, players));
}

[[gnu::flatten]] void play_batch(const PlayLookup& plays, int players, Seed seed, int rounds,
                                 ResultCounts& results) {
    // The usual dealing gets a loop of its own, with its numbers known to the compiler.
    if (const Dealing dealing = dealing_of(plays, players); dealing == Dealing{}) {
        play_by_turns(plays, {}, seed, rounds, results);
    } else {
        play_by_turns(plays, dealing, seed, rounds, results);
    }
}

}  // namespace arcade::blackjack
