#include "engine/blackjack/house_game.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// In the order of HouseMove::Kind.
constexpr std::string_view house_letters = "DHSAL";

/// Unlike a casino's, this dealer draws on every 17.
constexpr int house_dealer_stands_on = 18;

}  // namespace

bool HouseGame::in_round() const {
    return phase_ == Phase::first_draw || phase_ == Phase::second_draw || phase_ == Phase::aces;
}

std::optional<HouseMove> HouseGame::obvious_move() const {
    const bool has_21 = player_.total().best() == best_total;
    if (phase_ == Phase::aces && (has_21 || !player_.total().soft())) {
        return Move::count_aces(best_aces());
    }
    return in_round() && has_21 ? std::optional(Move::stand()) : std::nullopt;
}

bool HouseGame::standing_is_pointless() const {
    // An ace and two more cards cannot have passed 21, or the dealer would have stopped sooner.
    const bool may_be_bust = dealer_drew() > (dealer_[0].rank == Rank::ace ? 1 : 0);
    const bool free_card = player_.total().hard + 10 <= best_total;
    return player_.total().best() < house_dealer_stands_on && (free_card || !may_be_bust);
}

Status HouseGame::check(Move move) const {
    if (finished()) {
        return Error{"The game is already over."};
    }
    if (move.kind == Move::Kind::deal || move.kind == Move::Kind::leave) {
        return in_round() ? Error{"Finish this hand first."} : Status{};
    }
    if (!in_round()) {
        return Error{"No hand is in play."};
    }
    if (move.kind != Move::Kind::count_aces) {
        return phase_ == Phase::aces ? Error{"Choose how many aces count as 11."} : Status{};
    }
    if (phase_ != Phase::aces) {
        return Error{"Aces are counted after the last draw."};
    }
    if (move.aces < 0 || move.aces > player_.aces()) {
        return Error{fmt::format("You hold {}. Choose from 0 to {}.",
                                 counted(player_.aces(), "ace"), player_.aces())};
    }
    return {};
}

Status HouseGame::play(Move move) {
    if (Status allowed = check(move); !allowed) {
        return allowed;
    }
    events_.begin_move();
    switch (move.kind) {
        case Move::Kind::deal:
            deal();
            break;
        case Move::Kind::hit:
            hit();
            break;
        case Move::Kind::stand:
            stand();
            break;
        case Move::Kind::count_aces:
            settle(move.aces);
            break;
        case Move::Kind::leave:
            phase_ = Phase::left;
            break;
    }
    return {};
}

void HouseGame::deal() {
    events_.begin_round();
    player_ = {};
    deal_to_player();
    dealer_ = {deck_.draw()};
    events_.add({Event::Kind::dealt, dealer_hand, dealer_[0], dealer_.total()});
    deal_to_player();
    deal_face_down();
    phase_ = Phase::first_draw;
}

void HouseGame::hit() {
    deal_to_player();
    if (player_.total().bust()) {
        events_.add({.kind = Event::Kind::busted, .hand = 0, .total = player_.total()});
        settle(0);
    }
}

void HouseGame::stand() {
    if (phase_ == Phase::first_draw) {
        while (dealer_.total().best() < house_dealer_stands_on) {
            deal_face_down();
        }
        phase_ = Phase::second_draw;
        return;
    }
    events_.add({.kind = Event::Kind::stood, .hand = 0, .total = player_.total()});
    if (player_.aces() > 0) {
        phase_ = Phase::aces;
    } else {
        settle(0);
    }
}

void HouseGame::deal_to_player() {
    const Card card = deck_.draw();
    player_.add(card);
    events_.add({Event::Kind::dealt, 0, card, player_.total()});
}

void HouseGame::deal_face_down() {
    dealer_.add(deck_.draw());
    events_.add({Event::Kind::dealt_face_down});
}

void HouseGame::settle(int aces) {
    Total shown = Total{}.plus(value_of(dealer_[0]));
    for (const Card card : dealer_.cards().subspan(1)) {
        shown = shown.plus(value_of(card));
        events_.add({Event::Kind::revealed, dealer_hand, card, shown});
    }
    if (shown.bust()) {
        events_.add({.kind = Event::Kind::busted, .total = shown});
    }
    aces_ = aces;
    outcome_ = compare(total_with(aces), shown);
    events_.add({.kind = Event::Kind::settled,
                 .hand = 0,
                 .total = {total_with(aces)},
                 .outcome = outcome_});
    if (outcome_ == Outcome::push) {
        ++tally_.draws;
    } else {
        ++(outcome_ == Outcome::win ? tally_.wins : tally_.losses);
    }
    deck_.end_round();
    phase_ = Phase::round_over;
}

std::string HouseGame::headline() const {
    return finished() && rounds() == 0 ? "Declined the rules"
                                       : fmt::format("Won {}, lost {}, pushed {}", tally_.wins,
                                                     tally_.losses, tally_.draws);
}

Summary HouseGame::summary() const {
    return {.category = category_of(Table::house),
            .finished = finished(),
            .results = tally_,
            .sums = {{"rounds", rounds()}}};
}

Fields HouseGame::encode(const Options& /*options*/) {
    return {{"table", std::string(name_of(Table::house))}};
}

Result<HouseOptions> HouseGame::decode_options(const Fields& fields) {
    if (const Status here = check_table(fields, Table::house); !here) {
        return here.error();
    }
    return Options{};
}

std::string HouseGame::encode(Move move) {
    return house_letters[static_cast<int>(move.kind)] +
           (move.kind == Move::Kind::count_aces ? std::to_string(move.aces) : "");
}

Result<HouseMove> HouseGame::decode_move(std::string_view word) {
    const std::size_t letter = word.empty() ? std::string_view::npos : house_letters.find(word[0]);
    if (letter != std::string_view::npos) {
        const Move move{static_cast<Move::Kind>(letter), parse_integer(word.substr(1)).value_or(0)};
        if (encode(move) == word) {
            return move;
        }
    }
    return Error{fmt::format("{} is not a move.", quote(word))};
}

std::string_view verdict(Outcome outcome) {
    if (outcome == Outcome::push) {
        return "Push.";
    }
    return outcome == Outcome::win || outcome == Outcome::blackjack ? "You win!" : "Dealer wins!";
}

std::string dealer_took(const HouseGame& game) {
    return fmt::format("The dealer took {}.",
                       game.dealer_drew() == 0 ? "no cards" : counted(game.dealer_drew(), "card"));
}

std::string last_chance(const HouseGame& game) {
    return dealer_took(game) + " Last chance to draw.";
}

std::span<const std::string_view> house_rules() {
    static constexpr std::array<std::string_view, 5> rules = {
        "Get closer to 21 than the dealer. Pass 21 and you lose at once.",
        "Pictures count 10. Aces count 1 or 11: you choose at the end.",
        "Take cards until you stand.",
        "The dealer then draws face down to 18 or more, and you may draw again.",
        "The higher total wins; a tie is a push."};
    return rules;
}

}  // namespace arcade::blackjack
