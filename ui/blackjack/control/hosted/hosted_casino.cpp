#include "ui/blackjack/control/hosted/hosted_casino.hpp"

#include <fmt/core.h>

namespace arcade::blackjack {
namespace {

hosted::Timers timers_of(bool long_timers) {
    return long_timers ? hosted::Timers::slow() : hosted::Timers{};
}

}  // namespace

HostedCasino::HostedCasino(TableRoom entered, const control::Services& services)
    : HostedTable(std::move(entered), services, Labels{control::key('a'), "advice", "Bet"}),
      view_(table().rounds().view(room().seat())),
      advice_mark_(services.preferences, room().id()) {
    follow_table();
}

std::optional<SharedTable::Move> HostedCasino::show_next() {
    std::optional<SharedTable::Move> move = HostedTable::show_next();
    if (move) {
        view_ = table().rounds().view(room().seat());
        follow_table();
    }
    return move;
}

control::Actions HostedCasino::table_actions() {
    return {page_action(Page::rules, "rules", "this table's rules", "The table's rules")};
}

void HostedCasino::note_answer_shown() {
    HostedTable::note_answer_shown();
    advice_mark_.set(table().rounds(), room().seat());
}

bool HostedCasino::was_answer_shown() const {
    return HostedTable::was_answer_shown() || advice_mark_.is_set(table().rounds(), room().seat());
}

void HostedCasino::follow_table() {
    if (is_seated()) {
        has_coach_ = true;
        // Not in the background, which a busy host may never get round to while others wait.
        judge();
    }
    // Another guest's coming or betting must not disturb a choice that is being made.
    const Choice choice{is_awaited(), view_.phase(), table().rounds().rounds_dealt(),
                        view_.events().all().size()};
    if (std::exchange(choice_, choice) != choice) {
        begin_choice();
    }
}

Result<GameId> open_casino_table(hosted::Hub& hub, const Rules& rules, bool long_timers) {
    const Status fits = check_buy_in(rules, hosted::table_buy_in);
    return fits ? hosted::open_table<SharedTable>(hub, {rules, timers_of(long_timers)})
                : fits.error();
}

std::string timers_in_words(bool long_timers) {
    const hosted::Timers timers = timers_of(long_timers);
    return fmt::format("{} seconds to bet, and {} to act", timers.betting / hosted::second,
                       timers.acting / hosted::second);
}

}  // namespace arcade::blackjack
