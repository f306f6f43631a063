#pragma once

#include <string>
#include <string_view>

#include "ui/connect/control/hosted/challenge.hpp"
#include "ui/connect/tournaments/venue.hpp"

namespace arcade::tournament {

/// From what follows `tournament new TITLE`: a format, and then the terms of a match, `slow` and
/// `rounds=N` in any order.
[[nodiscard]] Result<Options> parse_options(std::string title, std::string_view typed);

/// A tournament, while it is being made. As it begins, it suits an evening.
class SetUp {
public:
    SetUp(Venue venue, Preferences& preferences);

    /// All but the board. They depend on the format.
    [[nodiscard]] control::Settings settings();
    [[nodiscard]] connect::Shape& shape() { return match_.shape; }
    [[nodiscard]] Options options() const;
    /// How long it would take for that many.
    [[nodiscard]] std::string estimate(int players) const;
    /// The guests who are here, or a usual party if they are yet to come.
    [[nodiscard]] int likely_players() const { return likely_players_; }

    /// Makes it, and enters the guest unless they only organise.
    Result<Snapshot> create();

private:
    Venue venue_;
    connect::ChallengeSetUp match_;
    Options options_;
    int likely_players_;
    bool plays_ = true;
};

}  // namespace arcade::tournament
