#pragma once

#include <string>

#include "engine/connect/board.hpp"
#include "engine/hosted/hub.hpp"
#include "ui/control/setting.hpp"

namespace arcade::connect {

/// Rated, four in a row on 7x6, with no clock.
[[nodiscard]] hosted::Terms usual_terms();

/// A challenge, while its terms are being chosen. It starts from the last one.
class ChallengeSetUp {
public:
    /// Without a name, it is to anyone.
    ChallengeSetUp(Preferences& preferences, std::string opponent);

    [[nodiscard]] control::Setting opponent_setting();
    /// The stakes, the time and who opens.
    [[nodiscard]] control::Settings term_settings();

    [[nodiscard]] Result<hosted::Challenge> send(hosted::Hub& hub) const;

    Shape shape;

private:
    Preferences& preferences_;
    std::string opponent_;
    bool rated_ = true;
    hosted::TimeControl time_;
    bool opens_ = true;
};

}  // namespace arcade::connect
