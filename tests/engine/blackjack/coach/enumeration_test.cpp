// The coach against the plainest calculation there is: deal the hole card first, then every
// possible card in turn, exactly as a table would. It shares none of the coach's shortcuts, and is
// quick enough only for small shoes.

#include <functional>
#include <map>

#include <gtest/gtest.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/core/random.hpp"
#include "tests/engine/blackjack/coach/decisions.hpp"

namespace arcade::blackjack {
namespace {

/// One thing that the hole card might be, and the cards that are then left.
struct World {
    double chance = 0;
    Total dealer;
    Composition shoe;
    Composition discards;
    /// The dealer has only the up card.
    bool awaits_second_card = false;

    [[nodiscard]] World after(int value) const {
        World next = *this;
        if (shoe.empty()) {
            std::swap(next.shoe, next.discards);
        }
        next.chance *= next.shoe.chance(value);
        if (next.chance > 0) {
            next.shoe.remove(value);
        }
        return next;
    }
};

using Worlds = std::vector<World>;

Worlds after_card(const Worlds& worlds, int value) {
    Worlds possible;
    for (const World& world : worlds) {
        if (const World next = world.after(value); next.chance > 0) {
            possible.push_back(next);
        }
    }
    return possible;
}

Worlds after_the_peek(const Decision& decision) {
    if (!decision.rules.hole_card) {
        return {{1, Total{}.plus(value_of(decision.up)), decision.unseen, decision.discards, true}};
    }
    Worlds worlds;
    double sum = 0;
    for (const int hole : all_values) {
        const Total dealer = Total{}.plus(value_of(decision.up)).plus(hole);
        if (decision.unseen.count(hole) > 0 && dealer.best() != 21) {
            worlds.push_back({decision.unseen.chance(hole), dealer, decision.unseen.without(hole),
                              decision.discards});
            sum += worlds.back().chance;
        }
    }
    for (World& world : worlds) {
        world.chance /= sum;
    }
    return worlds;
}

double showdown(const Rules& rules, const World& world, Total player) {
    if (player.bust() || !rules.dealer_hits(world.dealer)) {
        const int his = world.dealer.bust() ? 0 : world.dealer.best();
        const int lead = player.bust() ? -1 : player.best() - his;
        return world.chance * std::clamp(lead, -1, 1);
    }
    double sum = 0;
    for (const int value : all_values) {
        if (World next = world.after(value); next.chance > 0) {
            next.dealer = next.dealer.plus(value);
            const bool blackjack =
                std::exchange(next.awaits_second_card, false) && next.dealer.best() == 21;
            sum += blackjack ? -next.chance : showdown(rules, next, player);
        }
    }
    return sum;
}

double enumerated(const Rules& rules, const Worlds& worlds, Total player, Action action) {
    double sum = 0;
    if (action == Action::stand) {
        for (const World& world : worlds) {
            sum += showdown(rules, world, player);
        }
        return sum;
    }
    for (const int value : all_values) {
        const Worlds next = after_card(worlds, value);
        const Total total = player.plus(value);
        const double standing = enumerated(rules, next, total, Action::stand);
        if (action == Action::double_down) {
            sum += 2 * standing;
        } else if (next.empty() || total.best() >= 21) {
            sum += standing;
        } else {
            sum += std::max(standing, enumerated(rules, next, total, Action::hit));
        }
    }
    return sum;
}

Composition random_cards(Random& random, int count) {
    Composition cards;
    while (cards.size() < count) {
        cards.add(std::min(10, 1 + random.below(13)));
    }
    return cards;
}

TEST(Enumeration, AgreesOnShoesThatMayRunOut) {
    Random random(Seed{7});
    int compared = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const Decision decision{
            .rules = {.hit_soft_17 = random.chance(50), .hole_card = trial % 2 == 0},
            .hand = {card_worth(1 + random.below(9)), card_worth(2 + random.below(8))},
            .up = card_worth(1 + random.below(10)),
            .unseen = random_cards(random, 1 + random.below(7)),
            .discards = cards_named("A,2,6,6,9,9,T,T,T,T")};
        const Worlds worlds = after_the_peek(decision);
        const Result<Advice> advice = advise(decision);
        ASSERT_EQ(static_cast<bool>(advice), !worlds.empty()) << trial;
        if (!advice) {
            continue;
        }
        for (const Action action : {Action::stand, Action::hit, Action::double_down}) {
            ASSERT_NEAR(advice->values[action],
                        enumerated(decision.rules, worlds, decision.hand.total(), action), 1e-12)
                << trial << ' ' << name_of(action);
        }
        double busts = 0;
        for (int value = 22 - decision.hand.total().hard; value <= 10; ++value) {
            for (const World& world : after_card(worlds, value)) {
                busts += world.chance;
            }
        }
        ASSERT_NEAR(advice->player_busts, busts, 1e-12) << trial;
        // A hand too low to beat anything wins only when the dealer busts.
        ASSERT_NEAR(2 * advice->dealer_busts - 1,
                    enumerated(decision.rules, worlds, Total{4}, Action::stand), 1e-12);
        ++compared;
    }
    EXPECT_GT(compared, 580);
}

/// Plays all the hands of a split one after the other from the same shoe, always resplitting, and
/// each as the coach would play the first.
class SplitByHand {
public:
    explicit SplitByHand(const Decision& pair) : pair_(pair) {}

    double value() {
        double sum = 0;
        for (const World& world : after_the_peek(pair_)) {
            sum += play(world, {pair_.hand[0]}, 1, {});
        }
        return sum;
    }

private:
    using Finished = std::vector<std::pair<Total, int>>;

    Action choice(const Hand& hand) {
        if (hand.total().best() >= 21 ||
            (hand[0].rank == Rank::ace && !pair_.rules.hit_split_aces)) {
            return Action::stand;
        }
        std::string key;
        for (const Card card : hand.cards()) {
            key += index_of(card.rank);
        }
        if (!choices_.contains(key)) {
            Decision first = pair_;
            first.hand = hand;
            first.hands = first.rules.hands;
            first.unseen = pair_.unseen - Composition(hand.cards().subspan(1));
            choices_[key] = advise(first)->best();
        }
        return choices_[key];
    }

    double finish(const World& world, Total total, int stake, int waiting, Finished finished) {
        finished.emplace_back(total, stake);
        if (waiting > 0) {
            return play(world, {pair_.hand[0]}, waiting - 1, finished);
        }
        double sum = 0;
        for (const auto& [player, bets] : finished) {
            sum += bets * showdown(pair_.rules, world, player);
        }
        return sum;
    }

    double play(const World& world, const Hand& hand, int waiting, const Finished& finished) {
        if (hand.pair() && std::ssize(finished) + 1 + waiting < pair_.rules.hands) {
            return play(world, {hand[0]}, waiting + 1, finished);
        }
        const Action action = hand.size() == 1 ? Action::hit : choice(hand);
        if (action == Action::stand) {
            return finish(world, hand.total(), 1, waiting, finished);
        }
        double sum = 0;
        for (const int value : all_values) {
            if (const World next = world.after(value); next.chance > 0) {
                Hand longer = hand;
                longer.add(card_worth(value));
                sum += action == Action::hit ? play(next, longer, waiting, finished)
                                             : finish(next, longer.total(), 2, waiting, finished);
            }
        }
        return sum;
    }

    Decision pair_;
    std::map<std::string, Action> choices_;
};

void expect_split_as_enumerated(Decision pair) {
    double best = -8;
    for (int hands = fewest_hands; hands <= most_hands; ++hands) {
        pair.rules.hands = hands;
        best = std::max(best, SplitByHand(pair).value());
        EXPECT_NEAR(advise(pair)->values[Action::split], best, 1e-12) << hands << " hands";
    }
}

TEST(Enumeration, AgreesOnResplits) {
    expect_split_as_enumerated(near_the_end("8,8", "6", "8,8,8,8,8,3,3,T,T,T,T,T,T,T,T,T,T"));
    expect_split_as_enumerated(near_the_end("8,8", "7", "8,8,9,9,9,A,T,T,T,T,T,T,T,T,T,T"));
}

TEST(Enumeration, AgreesOnResplitsAfterAPeek) {
    expect_split_as_enumerated(near_the_end("8,8", "T", "8,8,8,8,7,7,7,A,A,T,T,T,T,T,T,T,T,T"));
    Decision aces = near_the_end("A,A", "T", "A,A,A,A,A,6,6,6,9,9,T,T,T,T,T");
    aces.rules.resplit_aces = true;
    expect_split_as_enumerated(aces);
}

TEST(Enumeration, AgreesOnSplitsWithNoHoleCard) {
    for (const char* const up : {"T", "A"}) {
        Decision eights = near_the_end("8,8", up, "8,8,8,8,7,7,7,A,A,T,T,T,T,T,T,T,T,T");
        eights.rules.hole_card = false;
        expect_split_as_enumerated(eights);
    }
}

TEST(Enumeration, AgreesOnSplitAcesThatAreHitAndDoubled) {
    Decision aces = near_the_end("A,A", "6", "A,A,5,5,9,9,9,T,T,T,T,T,T,T,T,T,T");
    aces.rules = {.resplit_aces = true, .hit_split_aces = true};
    expect_split_as_enumerated(aces);
}

TEST(Enumeration, AgreesOnSplitsWithLimitedDoubling) {
    Decision sevens = near_the_end("7,7", "6", "7,7,2,3,A,T,T,T,T,T,T,T,T,T,T,T,T");
    sevens.rules.doubling = Doubling::ten_or_eleven;
    expect_split_as_enumerated(sevens);
}

/// The best of standing, hitting, doubling and surrendering two cards that are no pair, before any
/// peek.
double enumerated_deal(const Decision& deal) {
    const Rules& rules = deal.rules;
    const int up = value_of(deal.up);
    const double blackjack = up == 1 || up == 10 ? deal.unseen.chance(11 - up) : 0;
    const Total total = deal.hand.total();
    if (total.best() == 21) {
        return (1 - blackjack) * rules.pays.to / rules.pays.per;
    }
    const Worlds worlds = after_the_peek(deal);
    double best = std::max(enumerated(rules, worlds, total, Action::stand),
                           enumerated(rules, worlds, total, Action::hit));
    const int least_doubled = rules.doubling == Doubling::ten_or_eleven ? 10 : 9;
    if (rules.doubling == Doubling::any ||
        (!total.soft() && total.hard >= least_doubled && total.hard <= 11)) {
        best = std::max(best, enumerated(rules, worlds, total, Action::double_down));
    }
    best = rules.hole_card ? (1 - blackjack) * best - blackjack : best;
    return rules.surrender ? std::max(best, -0.5 * (1 - blackjack) - blackjack) : best;
}

TEST(Enumeration, AgreesOnAWholeRoundUnderEveryRule) {
    // With no two cards alike nothing splits, and with these the shoe cannot run out.
    const Composition shoe = cards_named("A,3,4,5,6,7,8,9,T");
    for (int table = 0; table < 12; ++table) {
        const Rules rules{.pays = table < 6 ? three_to_two : even_money,
                          .surrender = table % 4 < 2,
                          .doubling = static_cast<Doubling>(table % 3),
                          .hole_card = table % 2 == 0};
        double sum = 0;
        for (int deal = 0; deal < 1000; ++deal) {
            const auto [up, low, high] =
                std::array{1 + deal / 100, 1 + deal / 10 % 10, 1 + deal % 10};
            if (low < high && up != low && up != high &&
                shoe.count(up) * shoe.count(low) * shoe.count(high) > 0) {
                sum += 2 * enumerated_deal({rules,
                                            {card_worth(low), card_worth(high)},
                                            card_worth(up),
                                            shoe.without(up).without(low).without(high)});
            }
        }
        EXPECT_NEAR(round_expectation(rules, shoe).value(), sum / (9 * 8 * 7), 1e-12) << table;
    }
}

TEST(Enumeration, AgreesOnPairsThatAreBetterNotResplit) {
    expect_split_as_enumerated(near_the_end("T,T", "9", "7,7,7,7,8,8,8,8,8,T,T,T,T,T,T,T,T"));
}

TEST(Enumeration, AnyTinyShoeHasASoundExpectation) {
    Random random(Seed{11});
    for (int trial = 0; trial < 40; ++trial) {
        const Rules rules{.decks = 2, .hit_soft_17 = random.chance(50), .resplit_aces = true};
        const Composition shoe = random_cards(random, 4 + random.below(5));
        const std::vector<Deal> deals = value_deals(rules, shoe).value();
        double chance = 0;
        for (const Deal& deal : deals) {
            chance += deal.chance;
            for (const Action action : all_actions) {
                const double stakes = action == Action::split ? 8 : 2;
                ASSERT_TRUE(!deal.values.has(action) ||
                            std::abs(deal.values[action]) <= stakes + 1e-12)
                    << trial;
            }
        }
        ASSERT_NEAR(chance, 1, 1e-12) << trial;
        ASSERT_LT(std::abs(round_expectation(rules, shoe).value()), 4) << trial;
    }
}

}  // namespace
}  // namespace arcade::blackjack
