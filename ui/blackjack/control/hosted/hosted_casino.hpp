#pragma once

#include <tuple>

#include "engine/blackjack/hosted/advice_mark.hpp"
#include "ui/blackjack/control/casino_controller.hpp"
#include "ui/tables/control/hosted_table.hpp"

namespace arcade::blackjack {

using TableRoom = hosted::TableRoom<SharedTable>;

/// A guest's place at a shared casino table, seated or watching.
class HostedCasino final : public hosted::HostedTable<SharedTable, CasinoController> {
public:
    HostedCasino(TableRoom entered, const control::Services& services);

    /// The table as far as it has been shown, from the guest's seat.
    [[nodiscard]] const SeatView& game() const override { return view_; }
    [[nodiscard]] bool is_seated() const override { return room().is_seated(); }
    [[nodiscard]] bool is_awaited() const override { return room().is_awaited(); }
    /// Somebody who has only watched has no coach.
    [[nodiscard]] bool has_coach() const { return has_coach_; }

    std::optional<SharedTable::Move> show_next() override;

private:
    /// What tells one of the guest's choices from the next.
    using Choice = std::tuple<bool, SeatView::Phase, std::int64_t, std::size_t>;

    Status send(const CasinoMove& move) override { return send_to_room(move); }
    [[nodiscard]] control::Actions table_actions() override;
    void note_answer_shown() override;
    [[nodiscard]] bool was_answer_shown() const override;
    void follow_table();

    SeatView view_;
    AdviceMark advice_mark_;
    std::optional<Choice> choice_;
    bool has_coach_ = false;
};

/// Opens a table with those rules, and with the guest at it.
[[nodiscard]] Result<GameId> open_casino_table(hosted::Hub& hub, const Rules& rules,
                                               bool long_timers);

/// "20 seconds to bet, and 30 to act".
[[nodiscard]] std::string timers_in_words(bool long_timers);

}  // namespace arcade::blackjack
