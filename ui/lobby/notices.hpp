#pragma once

#include <string>
#include <vector>

#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// "You beat bo".
[[nodiscard]] std::string describe(const MissedResult& missed);

/// From that player's side: "you open", "bo opens".
[[nodiscard]] std::string who_opens(const Challenge& challenge, const std::string& player);

/// What a guest should know wherever they are in the arcade. Each answer is kept until the hub has
/// news, so asking at every frame costs nothing.
class Notices {
public:
    explicit Notices(Hub& hub) : hub_(hub) { static_cast<void>(take_announcements()); }

    /// That somebody who is here now waits for the guest: "bo challenges you." Or else how a match
    /// ended without them, or nothing.
    [[nodiscard]] const std::string& banner();
    /// The same, but each banner only once, for line mode.
    [[nodiscard]] std::string take_new_banner();

    /// Those that have been made since the last call, or since the guest came.
    [[nodiscard]] std::vector<std::string> take_announcements();

    /// For the home screen: "your move", "1 challenge", "2 others here".
    [[nodiscard]] const std::string& home_note();

private:
    [[nodiscard]] std::string find_banner() const;
    [[nodiscard]] std::string find_home_note() const;

    Hub& hub_;
    std::string banner_;
    std::string banner_taken_;
    std::string last_sender_;
    Millis last_told_ = 0;
    std::int64_t last_announcement_ = 0;
    std::string home_note_;
    NewsCheck banner_news_;
    NewsCheck home_news_;
};

}  // namespace arcade::hosted
