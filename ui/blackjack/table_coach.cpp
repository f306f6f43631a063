#include "ui/blackjack/table_coach.hpp"

#include <fmt/core.h>

namespace arcade::blackjack {
namespace {

constexpr std::string_view coach_preference = "blackjack-coach";

}  // namespace

TableCoach::TableCoach(kit::Worker& worker, Preferences& preferences)
    : worker_(worker),
      preferences_(preferences),
      shown_(lookup(preferences.recall(coach_preference), "shown") == "yes") {}

void TableCoach::consider(const CasinoGame& game) {
    coaching_.assessment = {};
    job_ = {worker_, [game](const std::stop_token& stop) { return assess(game, stop); }};
}

void TableCoach::catch_up(const CasinoGame& game) {
    coaching_ = Coaching::of(game, job_.take().value_or(coaching_.assessment));
}

CasinoMove TableCoach::judge(const CasinoGame& game, const CasinoMove& move) const {
    return annotate(move, job_.pending() ? assess(game) : coaching_.assessment);
}

void TableCoach::note(const CasinoMove& move, Money bet, int split_hand) {
    if (move.kind == CasinoMove::Kind::bet || (move.note && move.note->cost > 0)) {
        mistake_ = move;
        bet_ = bet;
        split_hand_ = split_hand;
    }
}

std::string TableCoach::complaint(int width) const {
    const std::string text = criticism(mistake_, bet_);
    if (text.empty()) {
        return {};
    }
    const std::string hand = split_hand_ > 0 ? fmt::format("Hand {}: ", split_hand_) : "";
    if (std::ssize(hand + text) <= width) {
        return hand + text;
    }
    return fmt::format("{}That mistake cost {}.", hand,
                       to_string(share_of(bet_, mistake_.note->cost)));
}

void TableCoach::toggle() {
    shown_ = !shown_;
    preferences_.remember(coach_preference, {{"shown", shown_ ? "yes" : "no"}});
}

}  // namespace arcade::blackjack
