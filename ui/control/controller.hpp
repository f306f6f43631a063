#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/progress/trophy.hpp"
#include "ui/control/action.hpp"
#include "ui/control/time.hpp"

namespace arcade::control {

/// Something that has happened. Line mode says its text; a screen animates or shows it.
struct Event {
    enum class Kind {
        /// A move, which a screen draws from the controller's state.
        move,
        /// How a round, a game or an answer came out, which a screen also draws from the state.
        result,
        remark,
        rating,
        trophy,
    };

    Kind kind = Kind::remark;
    /// Whole sentences, or nothing if the front end finds its own words.
    std::string text;
};

/// The rules of one activity, for both front ends. It says what can be done now, does it, and
/// reports what happened. It knows no canvas and no console, and reads no clock.
class Controller {
public:
    Controller() = default;
    virtual ~Controller() = default;
    // Its actions point back at it.
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    /// What can be done now, the most useful first.
    [[nodiscard]] virtual Actions actions() = 0;

    /// Tells it the time, before any action and before `advance`.
    virtual void tick(Millis /*now*/) {}
    /// How long after the last tick it needs another, even if the player does nothing.
    [[nodiscard]] virtual std::optional<Millis> next_tick_in() const { return std::nullopt; }

    /// Takes the next step that needs no player, such as a reply or a time-out. A front end calls
    /// it once it has shown the last step. After a refusal the step can be tried again.
    virtual Status advance() { return {}; }

    /// Whether its game will take no move again, as when another copy has advanced it.
    [[nodiscard]] virtual bool closed() const { return false; }

    /// What has happened since the last call.
    [[nodiscard]] std::vector<Event> take_events() { return std::exchange(events_, {}); }

protected:
    void report(Event::Kind kind, std::string text = {}) {
        events_.push_back({kind, std::move(text)});
    }

    /// Keeps the trophies, and reports those that are new. Returns whether any is.
    bool award(Preferences& preferences, std::span<const Trophy> earned) {
        const std::vector<Trophy> fresh = WonTrophies(preferences).award(earned);
        if (!fresh.empty()) {
            report(Event::Kind::trophy, announcement(fresh) + ".");
        }
        return !fresh.empty();
    }

private:
    std::vector<Event> events_;
};

}  // namespace arcade::control
