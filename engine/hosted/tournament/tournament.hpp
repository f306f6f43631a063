#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/archive.hpp"
#include "engine/hosted/terms.hpp"

// A tournament is its options and a list of events, to which more are only ever added.

namespace arcade::tournament {

/// docs/hosting.md repeats these.
namespace limits {
inline constexpr int players = 256;
inline constexpr int rounds = 20;
inline constexpr int unfinished = 50;
inline constexpr int unfinished_of_a_maker = 5;
/// How often one guest may join one tournament, or come back to it.
inline constexpr int entries = 50;
/// Of the organisers, in one tournament. Ending it is always allowed.
inline constexpr int acts = 2000;
}  // namespace limits

/// The numbers of these four are stored.
enum class Format { swiss, round_robin, knockout };
enum class Stage { open, playing, finished, called_off };
enum class Outcome { playing, opener_wins, second_wins, tie, both_lose, annulled };
enum class Act {
    // A player's.
    join,
    leave,
    come_back,
    // An organiser's.
    start,
    pause,
    resume,
    withdraw,
    readmit,
    correct,
    replay,
    end,
    // The host's.
    rate,
    pair,
    bye,
    result,
    forfeit,
    miss,
    finish,
};

[[nodiscard]] constexpr bool is_organisers(Act act) {
    return act >= Act::start && act <= Act::end;
}

struct Options {
    std::string title;
    std::string maker;
    Format format = Format::swiss;
    hosted::Terms terms;
    /// Of a Swiss. With 0, they go by how many start.
    int rounds = 0;
    /// More time for a first move, as a screen reader needs.
    bool slow = false;
    /// Where those who follow it meet and chat. No game has this number.
    GameId room{};

    [[nodiscard]] bool is_live() const {
        return terms.time.kind != hosted::TimeControl::Kind::days;
    }
};

/// Each act uses the members that it needs.
struct Event {
    Act act = Act::join;
    /// Whom it concerns. For `pair`, the opener and the other.
    std::string player;
    std::string other;
    int round = 0;
    /// A game's number. For `pair`, its place in a knockout's tie, from 0.
    int game = 0;
    /// A `pair` that has one already is a forfeit, and gets no match.
    Outcome outcome = Outcome::playing;
    GameId match{};
    int rating = 0;
    /// The organiser, or nobody for the host.
    std::string by;
};

/// One who is away has missed a game.
enum class Attendance { here, away, left, withdrawn };

struct Entrant {
    std::string name;
    int rating = 0;
    Attendance attendance = Attendance::here;
    /// The number of their game in play, or 0.
    int game = 0;
    /// The round of a Swiss in which they had a bye, or 0.
    int bye = 0;

    [[nodiscard]] bool is_here() const { return attendance == Attendance::here; }
    [[nodiscard]] bool is_out() const { return attendance >= Attendance::left; }
};

struct Game {
    /// Both from 1.
    int number = 0;
    int round = 0;
    /// Indices of entrants, the opener first.
    std::array<int, 2> players{};
    Outcome outcome = Outcome::playing;
    /// 0 for one that was never begun.
    GameId match{};
    /// Its place in a knockout's tie, from 0.
    int leg = 0;
    bool forfeited = false;
    bool corrected = false;

    [[nodiscard]] bool stands() const { return outcome != Outcome::annulled; }
    [[nodiscard]] bool is_decided() const { return stands() && outcome != Outcome::playing; }
    [[nodiscard]] bool has(int player) const {
        return players[0] == player || players[1] == player;
    }
    [[nodiscard]] int opponent_of(int player) const {
        return players[players[0] == player ? 1 : 0];
    }
    [[nodiscard]] std::optional<int> winner() const;
    /// In half points.
    [[nodiscard]] int score_of(int player) const;
};

/// How many rounds that many players have.
[[nodiscard]] int rounds_for(const Options& options, int players);

/// The round in which one player opens against another, of that many in a round robin.
[[nodiscard]] int round_robin_round(int opener, int other, int players);

class Tournament {
public:
    explicit Tournament(Options options) : options_(std::move(options)) {}

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const std::string& title() const { return options_.title; }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] bool is_over() const { return stage_ >= Stage::finished; }
    [[nodiscard]] bool ended_early() const { return ended_early_; }
    /// No game begins meanwhile.
    [[nodiscard]] bool paused() const { return paused_; }
    /// Everybody was away at once, as when a network fails, and two have yet to come back.
    [[nodiscard]] bool deserted() const { return deserted_; }
    [[nodiscard]] bool takes_entries() const;

    /// From the start, in the order of their seeds, and then those who came late.
    [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
    [[nodiscard]] int size() const { return static_cast<int>(entrants_.size()); }
    [[nodiscard]] std::optional<int> index_of(std::string_view name) const;
    [[nodiscard]] const Entrant* entrant(std::string_view name) const;
    [[nodiscard]] const std::string& name(int player) const { return entrants_[player].name; }

    /// In the order of their numbers, with those that were annulled.
    [[nodiscard]] const std::vector<Game>& games() const { return games_; }
    [[nodiscard]] const Game* game(int number) const;
    [[nodiscard]] const Game* game_in_play_of(std::string_view name) const;
    [[nodiscard]] std::vector<Game> games_in_play() const;

    /// Before the start, for those who have joined so far.
    [[nodiscard]] int rounds() const;
    /// The latest that has been paired.
    [[nodiscard]] int round() const { return round_; }
    /// The events that everybody is told of.
    [[nodiscard]] const std::vector<Event>& log() const { return log_; }

    /// Adds the event, or refuses it and changes nothing. Who may do what is not its concern.
    Status apply(const Event& event);

private:
    Status dispatch(Event& event);
    Status join(Event& event);
    Status set_attendance(const Event& event);
    Status start();
    Status set_paused(bool paused);
    Status pair(const Event& event);
    Status give_bye(const Event& event);
    Status decide(const Event& event);
    Status overrule(const Event& event);
    void end_early();
    void finish();
    void close(Game& game, Outcome outcome);
    void index_names();
    void count_heads();

    Options options_;
    Stage stage_ = Stage::open;
    std::vector<Entrant> entrants_;
    std::map<std::string, int, std::less<>> indices_;
    std::map<std::string, int> entries_;
    std::vector<Game> games_;
    std::vector<Event> log_;
    int rounds_ = 0;
    int round_ = 0;
    int acts_ = 0;
    bool paused_ = false;
    bool deserted_ = false;
    bool ended_early_ = false;
};

/// Who has opened against whom, in the games that stand.
class Meetings {
public:
    explicit Meetings(const Tournament& tournament);

    void add(int opener, int other) { opened_[opener * size_ + other] = 1; }
    [[nodiscard]] bool has_opened(int opener, int other) const {
        return opened_[opener * size_ + other] != 0;
    }
    [[nodiscard]] bool have_met(int a, int b) const { return has_opened(a, b) || has_opened(b, a); }

private:
    int size_;
    std::vector<char> opened_;
};

/// For a game that one of them, at least, is not there to play.
[[nodiscard]] Outcome walkover(const Entrant& opener, const Entrant& other);

}  // namespace arcade::tournament
