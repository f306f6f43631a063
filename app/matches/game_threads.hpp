#pragma once

#include <deque>
#include <functional>
#include <stop_token>

#include "app/loop/self_pipe.hpp"
#include "engine/connect/computer/computer.hpp"

namespace arcade::app {

/// Plays several games at once. While it exists Ctrl+C only stops the games, and the program dies
/// of that signal when it exits.
class GameThreads {
public:
    /// Plays the game with that index, using a computer that no other thread has.
    using Game = std::function<void(int, connect::Computer&, const std::stop_token&)>;

    explicit GameThreads(int threads);

    /// Plays those from `first` up to `end`, unless it is interrupted. Meanwhile it calls `report`,
    /// on this thread, with how many are over. Rethrows what a game threw.
    void play(int first, int end, const Game& game, const std::function<void(int)>& report);

    [[nodiscard]] bool interrupted() const { return stop_.stop_requested(); }
    /// For use between the calls of `play`.
    [[nodiscard]] connect::Oracle& oracle() { return computers_.front().oracle(); }

private:
    void wait_briefly();

    std::deque<connect::Computer> computers_;
    SelfPipe pipe_;
    std::stop_source stop_;
};

}  // namespace arcade::app
