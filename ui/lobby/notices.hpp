#pragma once

#include <string>
#include <vector>

#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// "You beat bo".
[[nodiscard]] std::string describe(const MissedResult& missed);

/// What a guest should know wherever they are in the arcade. Each answer is kept until the hub has
/// news, so asking at every frame costs nothing.
class Notices {
public:
    explicit Notices(Hub& hub) : hub_(hub) {}

    /// That somebody who is here now waits for the guest: "bo challenges you." Or else how a match
    /// ended without them, or nothing.
    [[nodiscard]] const std::string& banner();
    /// The same, but each banner only once, for line mode.
    [[nodiscard]] std::string take_new_banner();

    /// For the home screen: "your move", "1 challenge", "2 others here".
    [[nodiscard]] const std::string& home_note();

    /// Refuses while the guest has a rated match that is being played as they ask.
    [[nodiscard]] const Status& may_use_solver();

private:
    [[nodiscard]] std::string find_banner() const;
    [[nodiscard]] std::string find_home_note() const;
    [[nodiscard]] Status check_solver() const;

    Hub& hub_;
    std::string banner_;
    std::string banner_taken_;
    std::string last_sender_;
    Millis last_told_ = 0;
    std::string home_note_;
    Status solver_;
    NewsCheck banner_news_;
    NewsCheck home_news_;
    NewsCheck solver_news_;
};

}  // namespace arcade::hosted
