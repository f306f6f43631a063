#pragma once

#include "engine/dice/hosted/shared_rounds.hpp"
#include "ui/dice/control/dice_controller.hpp"
#include "ui/tables/control/hosted_table.hpp"

namespace arcade::dice {

using TableRoom = hosted::TableRoom<SharedTable>;

class HostedDice final : public hosted::HostedTable<SharedTable, DiceController> {
public:
    HostedDice(TableRoom entered, const control::Services& /*services*/)
        : HostedTable(std::move(entered)) {}

    [[nodiscard]] Money pool() const override {
        return table().rounds().purse(room().seat()).pool();
    }

    /// What the last roll did to the guest's bet, if they had one on it.
    [[nodiscard]] std::optional<Round> own_round() const {
        const auto& rounds = table().rounds().last_round();
        const auto own = rounds.find(room().seat());
        return own == rounds.end() ? std::nullopt : std::optional(own->second);
    }

private:
    Status stake(Move wager) override { return send_to_room(wager); }
};

}  // namespace arcade::dice
