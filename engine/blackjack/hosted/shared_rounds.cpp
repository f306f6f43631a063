#include "engine/blackjack/hosted/shared_rounds.hpp"

#include <algorithm>
#include <utility>

namespace arcade::blackjack {
namespace {

constexpr const char* judged_key = "judged/unassisted";
constexpr const char* right_key = "right/unassisted";

}  // namespace

CasinoPlayer SharedRounds::lookup_player(Seat seat) const {
    return players_.contains(seat) ? player(seat) : CasinoPlayer();
}

std::optional<Money> SharedRounds::next_bet(Seat seat) const {
    const auto bet = next_bets_.find(seat);
    return bet == next_bets_.end() ? std::nullopt : std::optional(bet->second.amount);
}

std::optional<int> SharedRounds::place_of(Seat seat) const {
    const auto found = std::ranges::find(dealt_in_, seat);
    return found == dealt_in_.end() ? std::nullopt
                                    : std::optional(static_cast<int>(found - dealt_in_.begin()));
}

void SharedRounds::buy_in(Seat seat) {
    players_[seat].buy_in(hosted::table_buy_in);
}

void SharedRounds::forfeit(Seat seat, Money amount) {
    players_.at(seat).buy_in(-std::min(amount, chips(seat)));
    if (chips(seat) == Money{} || chips(seat) < rules().min_bet) {
        players_.at(seat).cash_out();
    }
}

Status SharedRounds::play(Seat seat, const CasinoMove& move) {
    if (move.kind == CasinoMove::Kind::cash_out) {
        return Error{"Leave the table to cash out."};
    }
    if (to_act() && to_act() != seat) {
        return Error{has_stake(seat) ? "It is not your turn."
                                     : "The cards are out. You play from the next round."};
    }
    if (Status allowed = check_move(rules(), player(seat), move); !allowed) {
        return allowed;
    }
    if (move.kind == CasinoMove::Kind::bet) {
        return place_bet(seat, move);
    }
    if (move.grade && !move.assisted) {
        Score& score = unassisted_[seat];
        ++score.judged;
        score.right += move.grade->verdict == Grade::Verdict::right ? 1 : 0;
    }
    decide(seat, move);
    return {};
}

Status SharedRounds::place_bet(Seat seat, const CasinoMove& move) {
    return next_bets_.emplace(seat, move).second
               ? Status{}
               : Error{"Your bet is placed. The deal waits for the others."};
}

void SharedRounds::start(std::span<const Seat> seats) {
    dealt_in_.assign(seats.begin(), seats.end());
    for (const auto& [seat, bet] : std::exchange(next_bets_, {})) {
        players_.at(seat).place_bet(bet);
    }
    events_.clear();
    ++rounds_dealt_;
    CasinoRound(dealer_, players_in_round(), &events_).deal();
}

void SharedRounds::decide(Seat seat, const CasinoMove& move) {
    CasinoRound(dealer_, players_in_round(), &events_).decide(place_of(seat).value(), move);
}

void SharedRounds::time_out() {
    const Seat seat = to_act().value();
    if (player(seat).phase() == CasinoPlayer::Phase::insurance) {
        decide(seat, CasinoMove::insurance(false));
        return;
    }
    while (to_act() == seat) {
        decide(seat, CasinoMove::act(Action::stand));
    }
}

std::vector<CasinoPlayer*> SharedRounds::players_in_round() {
    std::vector<CasinoPlayer*> players(dealt_in_.size());
    std::ranges::transform(dealt_in_, players.begin(),
                           [this](Seat seat) { return &players_.at(seat); });
    return players;
}

std::optional<Seat> SharedRounds::to_act() const {
    const auto acting = std::ranges::find_if(dealt_in_, [this](Seat seat) {
        return player(seat).in_round() && player(seat).phase() != CasinoPlayer::Phase::waiting;
    });
    return acting == dealt_in_.end() ? std::nullopt : std::optional(*acting);
}

bool SharedRounds::has_stake(Seat seat) const {
    return next_bets_.contains(seat) || (players_.contains(seat) && player(seat).in_round());
}

bool SharedRounds::can_bet(Seat seat) const {
    return players_.contains(seat) && player(seat).phase() != CasinoPlayer::Phase::finished;
}

Summary SharedRounds::summary(Seat seat) const {
    Summary sitting = player(seat).summary();
    if (const auto score = unassisted_.find(seat); score != unassisted_.end()) {
        sitting.sums[judged_key] = score->second.judged;
        sitting.sums[right_key] = score->second.right;
    }
    return sitting;
}

Result<Rules> SharedRounds::decode_options(const Fields& fields) {
    Result<Rules> rules = decode_rules(fields);
    const Status fits = rules ? check_buy_in(*rules, hosted::table_buy_in) : Status{};
    return fits ? rules : fits.error();
}

std::span<const TableEvent> EventCursor::take(const SharedRounds& rounds) {
    if (std::exchange(round_, rounds.rounds_dealt()) != rounds.rounds_dealt()) {
        taken_ = 0;
    }
    return rounds.events().subspan(std::exchange(taken_, rounds.events().size()));
}

Score ranked_score(const Tallies& sums) {
    return {lookup(sums, judged_key), lookup(sums, right_key)};
}

std::string headline(const AnyTable& table, const std::string& player) {
    const Seat seat = table.seating().seat_for(player);
    if (static_cast<std::size_t>(seat) == table.seating().names().size()) {
        return "Never sat down";
    }
    return table.rounds().player(seat).headline(!table.seating().is_seated(seat));
}

}  // namespace arcade::blackjack
