#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tests/e2e/harness/display.hpp"
#include "tests/hosting/load/crowd.hpp"

namespace arcade::test {

/// One move, and how to tell that it has reached another guest.
struct Turn {
    int mover = 0;
    std::string keys;
    int observer = 0;
    /// Holds for the observer's screen from the move's first frame on, and not before.
    std::function<bool(const Display&)> has_arrived;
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

/// Full tables, at which whoever is asked something answers it, always in the same way.
class TableScenario final : public Scenario {
public:
    static TableScenario blackjack();
    static TableScenario dice();

    [[nodiscard]] int seats() const override { return seats_; }
    [[nodiscard]] std::string command(int /*room*/, int /*seat*/) const override { return game_; }
    [[nodiscard]] bool is_seated(const Display& screen) const override;
    [[nodiscard]] std::optional<Turn> turn(int played,
                                           std::span<const Display* const> screens) const override;
    /// Only that the one table is there, since the cards and the dice are the host's choice.
    [[nodiscard]] bool is_recorded(int played, const std::string& history) const override;

private:
    struct Answer {
        /// On the screen of a guest who is awaited, and on no other.
        std::string_view question;
        std::string_view keys;
    };

    /// The first answer is the bet.
    TableScenario(std::string game, int seats, std::vector<Answer> answers)
        : game_(std::move(game)), seats_(seats), answers_(std::move(answers)) {}

    std::string game_;
    int seats_;
    std::vector<Answer> answers_;
};

/// Nobody wins with these, and since no column comes twice running, a doubled move shows.
inline constexpr std::string_view match_moves = "121212343434565656212121434343656565";

/// The moves of the only game in a history. A match is there only once it has a move. Throws if
/// there are several.
[[nodiscard]] std::string moves_in(const std::string& history);

}  // namespace arcade::test
