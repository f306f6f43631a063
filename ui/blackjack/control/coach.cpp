#include "ui/blackjack/control/coach.hpp"

#include <fmt/core.h>

namespace arcade::blackjack {

void Coach::change(const CoachSettings& settings) {
    when_hidden_ = always_on() ? when_hidden_ : settings_.mode;
    settings_ = settings;
    settings_.remember(services_.preferences);
}

CoachSettings Coach::toggled() const {
    CoachSettings toggled = settings_;
    toggled.mode = always_on() ? when_hidden_ : CoachSettings::Mode::always;
    return toggled;
}

void Coach::prepare(const Rules& rules) {
    chart_job_ = chart_job(services_.worker, rules);
}

bool Coach::prepare_indices(const Rules& rules) {
    // Line mode has no background, and must not wait for what may never be needed.
    return is_a_count(settings_.method) && &services_.worker != &control::immediate_worker() &&
           !indices_job(rules, settings_.system).ready();
}

IndicesJob& Coach::indices_job(const Rules& rules, const CountingSystem& system) {
    return indices_job_ && indices_job_->system() == system
               ? *indices_job_
               : indices_job_.emplace(services_, rules, system);
}

const Judge& Coach::judge(const Rules& rules) {
    if (!judge_) {
        const std::optional<std::optional<Chart>> ready = chart_job_.take();
        chart_job_.cancel();
        judge_.emplace((ready ? *ready : Chart::compute(rules)).value(),
                       [this, rules](const CountingSystem& system) {
                           return indices_job(rules, system).now();
                       });
    }
    return *judge_;
}

void Coach::note(const CasinoMove& move, Money bet, int split_hand) {
    const bool outweighs =
        !criticism(move, bet).empty() || (!remark(move).empty() && criticism(noted_, bet_).empty());
    if (move.kind == CasinoMove::Kind::bet || outweighs) {
        noted_ = move;
        bet_ = bet;
        split_hand_ = split_hand;
    }
}

std::string Coach::comment_within(int width) const {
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

control::Job<std::optional<Chart>> chart_job(control::Worker& worker, const Rules& rules) {
    return {worker, [rules](const std::stop_token& stop) { return Chart::compute(rules, stop); }};
}

}  // namespace arcade::blackjack
