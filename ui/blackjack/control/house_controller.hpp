#pragma once

#include "engine/blackjack/house_game.hpp"
#include "ui/blackjack/control/prompt.hpp"
#include "ui/control/services.hpp"

namespace arcade::blackjack {

/// A sitting at the house table. It reports each move, and each new trophy.
class HouseController final : public PromptController {
public:
    HouseController(Session<HouseGame> session, const control::Services& services)
        : session_(std::move(session)), preferences_(services.preferences) {}

    [[nodiscard]] const HouseGame& game() const { return session_.game(); }
    [[nodiscard]] bool closed() const override { return session_.closed(); }
    /// A player may leave a game that has gone on elsewhere, although that does not end it.
    [[nodiscard]] bool has_left() const { return has_left_; }

    [[nodiscard]] Prompt prompt() override;
    [[nodiscard]] control::Actions actions() override;
    /// Plays the obvious move, if there is one, so that the player need not be asked.
    Status advance() override;

private:
    [[nodiscard]] Answer answer(std::string label, char key, std::string help, HouseMove move);
    [[nodiscard]] Prompt card_prompt();
    [[nodiscard]] Prompt aces_prompt();
    Status play(HouseMove move);

    Session<HouseGame> session_;
    Preferences& preferences_;
    bool has_left_ = false;
};

}  // namespace arcade::blackjack
