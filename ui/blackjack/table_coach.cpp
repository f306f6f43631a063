#include "ui/blackjack/table_coach.hpp"

#include <fmt/format.h>

#include "engine/blackjack/review/comments.hpp"

namespace arcade::blackjack {

TableCoach::TableCoach(control::Worker& worker, Preferences& preferences, const Rules& rules)
    : worker_(worker),
      preferences_(preferences),
      settings_(CoachSettings::recall(preferences)),
      chart_job_(worker,
                 [rules](const std::stop_token& stop) { return Chart::compute(rules, stop); }) {}

void TableCoach::consider(const SeatView& game) {
    resting_ = false;
    assisted_ = false;
    start_assessment(game);
}

void TableCoach::rest() {
    resting_ = true;
    drop_assessment();
}

void TableCoach::drop_assessment() {
    coaching_.assessment = {};
    coaching_.wanted.reset();
    assessment_job_.cancel();
}

void TableCoach::start_assessment(const SeatView& game) {
    drop_assessment();
    // The next round's value would give a hidden count away.
    if (shown() && !resting_ && (game.in_round() || !settings_.counting)) {
        assisted_ = true;
        assessment_job_ = {worker_,
                           [game](const std::stop_token& stop) { return assess(game, stop); }};
    }
}

void TableCoach::catch_up(const SeatView& game) {
    if (const std::optional<Assessment> assessment = assessment_job_.take()) {
        coaching_.assessment = *assessment;
        if (game.in_round()) {
            coaching_.wanted = judge(game).decision(game, settings_.method);
        }
    }
    coaching_.count = settings_.counting ? std::nullopt : std::optional(hi_lo(unseen_cards(game)));
    coaching_.tray = game.tray();
    coaching_.method = settings_.method;
    coaching_.score = game.ledger().score(settings_.method);
}

const Judge& TableCoach::judge(const SeatView& game) {
    if (!judge_) {
        const std::optional<std::optional<Chart>> ready = chart_job_.take();
        chart_job_.cancel();
        judge_.emplace((ready ? *ready : Chart::compute(game.rules())).value());
    }
    return *judge_;
}

CasinoMove TableCoach::graded(const SeatView& game, CasinoMove move) {
    move.assisted = assisted_;
    return judge(game).graded(game, move, settings_);
}

void TableCoach::note(const CasinoMove& move, Money bet, int split_hand) {
    const bool outweighs =
        !criticism(move, bet).empty() || (!remark(move).empty() && criticism(noted_, bet_).empty());
    if (move.kind == CasinoMove::Kind::bet || outweighs) {
        noted_ = move;
        bet_ = bet;
        split_hand_ = split_hand;
    }
}

std::string TableCoach::comment_within(int width) const {
    const std::string text = comment(noted_, bet_, settings_.mode);
    if (text.empty()) {
        return {};
    }
    const std::string hand = split_hand_ > 0 ? fmt::format("Hand {}: ", split_hand_) : "";
    // What was right comes first, and then what the error cost.
    const std::size_t colon = text.find(':');
    const bool cut = std::ssize(hand + text) > width && colon != std::string::npos;
    return hand + (cut ? text.substr(0, colon) + "." : text);
}

void TableCoach::change(const CoachSettings& settings, const SeatView& game) {
    when_hidden_ = shown() ? when_hidden_ : settings_.mode;
    settings_ = settings;
    settings_.remember(preferences_);
    start_assessment(game);
}

void TableCoach::toggle(const SeatView& game) {
    CoachSettings toggled = settings_;
    toggled.mode = shown() ? when_hidden_ : CoachSettings::Mode::always;
    change(toggled, game);
}

}  // namespace arcade::blackjack
