#pragma once

#include <optional>
#include <vector>

#include "app/host/hub/shared_file.hpp"

namespace arcade::hosted {

/// Passes changes on to those who are looking at the lobby: to each at most once a second, and to a
/// few at a time, so that however many they are, their drawing holds up no move. Its times are the
/// steady clock's.
class LobbyWaker {
public:
    static constexpr int guests_at_once = 8;
    static constexpr Millis between_groups = 50;

    void note_change() { changed_ = true; }
    /// When `run` has something to do, if ever.
    [[nodiscard]] std::optional<Millis> due() const;
    void run(const SharedFile& file, Millis now);

private:
    bool changed_ = false;
    std::vector<ConnectionId> unwoken_;
    Millis next_group_ = 0;
    Millis next_pass_ = 0;
};

}  // namespace arcade::hosted
