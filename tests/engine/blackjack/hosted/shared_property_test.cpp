#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/core/betting.hpp"
#include "engine/core/session.hpp"
#include "tests/engine/blackjack/stacked.hpp"
#include "tests/support/table_play.hpp"

namespace arcade::blackjack::test {
namespace {

using MoveKind = SharedTable::Move::Kind;

bool shows_a_card(const Event& event) {
    return event.kind == Event::Kind::dealt || event.kind == Event::Kind::revealed;
}

/// Follows the cards by the events alone, as a watcher could.
class CardCounter {
public:
    explicit CardCounter(int decks) : decks_(decks) {}

    void see(const Event& event) {
        if (event.kind == Event::Kind::bet) {
            discards_ = std::ssize(seen_);
        } else if (shows_a_card(event)) {
            EXPECT_LT(std::ranges::count(seen_, event.card), decks_ + extra_decks_);
            seen_.push_back(event.card);
        } else if (event.kind == Event::Kind::ran_out) {
            seen_.erase(seen_.begin(), seen_.begin() + std::exchange(discards_, 0));
        } else if (event.kind == Event::Kind::new_deck) {
            ++extra_decks_;
        } else if (event.kind == Event::Kind::shuffled) {
            seen_.clear();
            extra_decks_ = 0;
        }
    }

    void check(const CasinoDealer& dealer) const {
        const std::vector<Card> known = dealer.seen();
        EXPECT_TRUE(known == seen_ || std::ranges::is_permutation(known, seen_));
        EXPECT_EQ(std::ssize(seen_) + dealer.cards_face_down() + dealer.cards_left(),
                  (decks_ + extra_decks_) * cards_in_deck);
    }

private:
    int decks_;
    int extra_decks_ = 0;
    std::vector<Card> seen_;
    std::ptrdiff_t discards_ = 0;
};

/// That player's cards and the dealer's, in the order in which a solo table would deal them.
std::vector<Card> solo_order(std::span<const TableEvent> events, int place) {
    std::vector<Card> order;
    for (const auto& [player, event] : events) {
        if (shows_a_card(event) && player.value_or(place) == place) {
            order.insert(event.kind == Event::Kind::revealed ? order.begin() + 3 : order.end(),
                         event.card);
        }
    }
    return order;
}

/// Keeps its own account of everybody's chips, and has a solo table settle every round.
class ChipAuditor {
public:
    void follow(const SharedTable::Move& move, std::optional<Seat> acting,
                const SharedTable& after) {
        const SharedRounds& rounds = after.rounds();
        if (Money& chips = chips_[move.seat];
            move.kind == MoveKind::sit && (chips == Money{} || chips < rounds.rules().min_bet)) {
            chips += Money::dollars(1000);
        } else if (move.kind == MoveKind::play) {
            moves_[move.seat].emplace_back(move.play);
        } else if (move.kind == MoveKind::timeout && acting) {
            moves_[*acting].emplace_back();
        }
        if (std::exchange(settled_, rounds.rounds_settled()) != rounds.rounds_settled()) {
            settle(rounds);
        }
        for (const auto& [seat, moves] : moves_) {
            EXPECT_TRUE(after.seating().is_seated(seat));
        }
        for (int index = 0; index < std::ssize(after.seating().names()); ++index) {
            const CasinoPlayer& player = rounds.player(Seat{index});
            EXPECT_GE(player.chips(), Money{});
            EXPECT_TRUE(player.in_round() || player.chips() == chips_[Seat{index}]);
        }
    }

    void check_summaries(const SharedTable& table) {
        for (int seat = 0; const Summary& summary : table.summaries()) {
            EXPECT_EQ(Takings::in(summary.sums).won, won_[Seat{seat++}]);
        }
    }

private:
    /// An empty move is a time-out.
    using Moves = std::vector<std::optional<CasinoMove>>;

    void settle(const SharedRounds& rounds) {
        EXPECT_EQ(moves_.size(), rounds.dealt_in().size());
        for (const auto& [seat, moves] : std::exchange(moves_, {})) {
            // Its shoe is large enough to hold any cards that it is given.
            Rules rules = rounds.rules();
            rules.decks = most_decks;
            CasinoGame solo({chips_[seat], rules}, Seed{1});
            solo.stack(solo_order(rounds.events(), rounds.place_of(seat).value()));
            play_alone(solo, moves);
            EXPECT_FALSE(solo.in_round());
            EXPECT_EQ(solo.winnings(), rounds.player(seat).winnings());
            chips_[seat] += solo.winnings();
            won_[seat] += solo.winnings();
        }
    }

    static void play_alone(CasinoGame& solo, const Moves& moves) {
        for (const std::optional<CasinoMove>& move : moves) {
            if (move || solo.phase() == CasinoGame::Phase::insurance) {
                ASSERT_TRUE(solo.play(move.value_or(CasinoMove::insurance(false))));
                continue;
            }
            while (solo.in_round()) {
                ASSERT_TRUE(solo.play(CasinoMove::act(Action::stand)));
            }
        }
    }

    std::map<Seat, Money> chips_;
    std::map<Seat, Money> won_;
    std::map<Seat, Moves> moves_;
    std::int64_t settled_ = 0;
};

/// Mostly what the table is waiting for, legal or not.
CasinoMove any_casino_move(const SharedRounds& rounds, Seat seat, Random& random) {
    if (random.chance(rounds.to_act() ? 5 : 90)) {
        return CasinoMove::bet(Money::from_cents(random.below(30'000) - 1'000));
    }
    const bool acts = rounds.to_act() == seat;
    if (random.chance(acts && rounds.player(seat).phase() == SeatView::Phase::insurance ? 80 : 5)) {
        return random.chance(5) ? CasinoMove::cash_out() : CasinoMove::insurance(random.chance(50));
    }
    const bool has_pair = acts && rounds.player(seat).hands().current().hand.pair();
    return CasinoMove::act(has_pair && random.chance(70) ? Action::split
                                                         : random.pick(all_actions));
}

/// Counts the kinds of event that there were, and returns the number of rounds.
std::int64_t audit_a_table(Random& random, std::map<Event::Kind, int>& kinds) {
    SharedTable::Options options{any_rules(random)};
    options.game.min_bet = Money::dollars(random.chance(30) ? 25 : 0);
    Record record{"blackjack", SharedTable::encode(options), Seed{random.next()}, {}};
    SharedTable table(options, record.seed);
    EventCursor cursor(table.rounds());
    CardCounter counter(options.game.decks);
    ChipAuditor auditor;
    for (hosted::Millis now = 0; now < 2000 * hosted::second && !table.seating().is_closed();) {
        const SharedTable::Move move = arcade::test::any_table_move(
            table, random, now,
            [&](Seat seat) { return any_casino_move(table.rounds(), seat, random); });
        const std::optional<Seat> acting = table.rounds().to_act();
        if (!table.play(move)) {
            continue;
        }
        EXPECT_TRUE(move.kind != MoveKind::play || acting.value_or(move.seat) == move.seat);
        record.moves.push_back(SharedTable::encode(move));
        for (const TableEvent& each : cursor.take(table.rounds())) {
            counter.see(each.event);
            ++kinds[each.event.kind];
        }
        counter.check(table.rounds().dealer());
        auditor.follow(move, acting, table);
    }
    auditor.check_summaries(table);
    const Result<SharedTable> again = replay<SharedTable>(record);
    EXPECT_TRUE(again && again->summaries() == table.summaries() &&
                again->deadline() == table.deadline());
    return table.rounds().rounds_settled();
}

TEST(SharedBlackjackProperty, CardsAreDealtOnceAndPayAsAtTheSoloTableWhateverThePlayersTry) {
    Random random(Seed{13});
    std::map<Event::Kind, int> kinds;
    for (std::int64_t rounds = 0; rounds < 3000 && !HasFailure();) {
        rounds += audit_a_table(random, kinds);
    }
    for (const Event::Kind rare : {Event::Kind::split, Event::Kind::doubled, Event::Kind::insured,
                                   Event::Kind::ran_out, Event::Kind::shuffled}) {
        EXPECT_GT(kinds[rare], 20);
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
