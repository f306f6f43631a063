#pragma once

#include <string>

#include "engine/connect/board.hpp"
#include "engine/connect/hosted/match_terms.hpp"
#include "engine/core/archive.hpp"
#include "ui/control/setting.hpp"

namespace arcade::connect {

/// A challenge, while its terms are being chosen. It starts from the last one.
class ChallengeSetUp {
public:
    /// Without a name, it is to anyone.
    ChallengeSetUp(Preferences& preferences, std::string opponent);

    [[nodiscard]] control::Setting opponent_setting();
    /// The stakes, the time, who opens and the swap rule.
    [[nodiscard]] control::Settings term_settings(bool with_opener = true);
    /// In place of the last challenge.
    void start_from(const hosted::Terms& terms);
    /// As they stand, allowed or not.
    [[nodiscard]] hosted::Terms terms() const;

    /// If its terms are allowed. They are remembered for the next.
    [[nodiscard]] Result<hosted::Proposal> accept() const;

    Shape shape;

private:
    Preferences& preferences_;
    std::string opponent_;
    bool rated_ = true;
    hosted::TimeControl time_ = usual_terms().time;
    bool swap_rule_ = false;
    hosted::Opener opener_ = hosted::Opener::by_turns;
};

}  // namespace arcade::connect
