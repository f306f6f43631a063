#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tests/e2e/harness/display.hpp"
#include "tests/hosting/load/crowd.hpp"

namespace arcade::test {

/// One move, and how to tell that it has reached another guest.
struct Turn {
    int mover = 0;
    std::string keys;
    int observer = 0;
    /// What the observer's screen shows from the move's first frame on, and not before.
    std::string shown;
};

/// What the guests of one room play under load. Rooms fill one after another.
class Scenario {
public:
    virtual ~Scenario() = default;

    [[nodiscard]] virtual int seats() const = 0;
    /// What that guest gives to ssh.
    [[nodiscard]] virtual std::string command(int room, int seat) const = 0;
    [[nodiscard]] virtual bool is_seated(const Display& screen) const = 0;
    /// The move after so many, given each seat's screen. Nothing while they have yet to settle.
    [[nodiscard]] virtual std::optional<Turn> turn(
        int played, std::span<const Display* const> screens) const = 0;
    /// Whether the first seat's `history` is that of so many moves.
    [[nodiscard]] virtual bool is_recorded(int played, const std::string& history) const = 0;
};

[[nodiscard]] std::string guest_name(int room, int seat);
/// What `ssh NAME@HOST history` prints for the room's first seat.
[[nodiscard]] std::string history_of_room(const Crowd& crowd, int room);

/// Two guests play `match_moves`.
class MatchScenario final : public Scenario {
public:
    [[nodiscard]] int seats() const override { return 2; }
    [[nodiscard]] std::string command(int room, int seat) const override;
    [[nodiscard]] bool is_seated(const Display& screen) const override;
    [[nodiscard]] std::optional<Turn> turn(int played,
                                           std::span<const Display* const> screens) const override;
    [[nodiscard]] bool is_recorded(int played, const std::string& history) const override;
};

/// Nobody wins with these, and since no column comes twice running, a doubled move shows.
inline constexpr std::string_view match_moves = "121212343434565656212121434343656565";

/// The moves of the only game in a history. Throws if there are several.
[[nodiscard]] std::string moves_in(const std::string& history);

}  // namespace arcade::test
