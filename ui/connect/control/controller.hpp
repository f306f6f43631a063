#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "engine/connect/game.hpp"
#include "engine/connect/route/stages.hpp"
#include "engine/connect/study/analysis.hpp"
#include "engine/connect/study/exercise.hpp"
#include "engine/connect/tutor/puzzle_trainer.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "ui/connect/control/services.hpp"
#include "ui/control/controller.hpp"

namespace arcade::connect {

using control::Event;
using control::Key;
using control::Millis;

/// What a game's screen or dialogue begins with. None of it is saved.
struct GameStart {
    bool hints_on = false;
    /// It is one of today's steps, so its review comes next.
    bool for_today = false;
};

struct NewGame {
    Options options;
    GameStart start;
};

/// The rated game that is open, to go on with.
struct RatedGameInPlay {
    GameId id{};
    GameStart start;
};

/// A game from a given position, for which the player is still to choose an opponent.
struct PlayOn {
    Options options;
};

/// The set has at least one.
struct Exercises {
    ExerciseSet set;
    int index = 0;
    /// How many have been answered without a miss.
    int right = 0;
};

/// Which puzzle follows a solved one: one near the rating, one of its theme, or the next in number.
enum class PuzzleOrder { suited, themed, numbered };

/// The menu of puzzles and all that is opened from it share one trainer.
struct ChosenPuzzle {
    std::shared_ptr<PuzzleTrainer> trainer;
    int index = 0;
    PuzzleOrder order = PuzzleOrder::suited;
    /// How many are to be solved, this one included. With 0 there is no end.
    int left = 0;
    int longest = longest_puzzle;
};

struct Rush {
    std::shared_ptr<PuzzleTrainer> trainer;
};

/// One line of a side's repertoire, on the board.
struct OpeningLine {
    Side side = Side::o;
    /// From the empty board against the least known defences, and not from the likeliest new move.
    bool sparring = false;
    /// No more lines follow once this many of the repertoire's moves have been met.
    int until_met = every_opening_move;
    /// Where it begins, if that is given.
    std::optional<Board> start;
    /// The same line as it was just played, to be played again from memory.
    std::optional<Board> again;
};

/// The page for a win over Zero.
struct Victory {};

/// An activity to open. Each front end has one function that opens any of them.
using Destination = std::variant<NewGame, RatedGameInPlay, PlayOn, Analysis, ReviewedGame,
                                 Exercises, ChosenPuzzle, Rush, OpeningLine, Victory>;

/// It is refused if the game can no longer be read.
[[nodiscard]] Result<Session<Game>> resume(RatedGameInPlay game, Archive& archive);

/// Where an action has led. The default stays.
struct Navigation {
    /// The activity is over. Otherwise it goes on once the destination has been left.
    bool leaves = false;
    std::optional<Destination> destination;
    /// An action that the player is to confirm or decline, before the controller goes on.
    std::optional<control::Action> question;
};

/// What all of Connect Four's controllers have: the services, and a way to other activities.
class Controller : public control::Controller {
public:
    explicit Controller(Services services) : services_(std::move(services)) {}

    [[nodiscard]] Navigation take_navigation() { return std::exchange(navigation_, {}); }

    /// Whether the player is waiting for work that `advance` will collect.
    [[nodiscard]] virtual bool busy() const { return false; }

protected:
    [[nodiscard]] const Services& services() const { return services_; }

    Status open(Destination destination) {
        navigation_ = {false, std::move(destination)};
        return {};
    }

    Status leave_for(std::optional<Destination> destination) {
        navigation_ = {true, std::move(destination)};
        return {};
    }

    /// Gives the open rated game up, after asking, so that the solver may answer.
    [[nodiscard]] control::Action give_up_rated_game(const SolverRefusal& refusal);
    /// Puts that to the player, if it would lift the refusal and they have not been asked yet.
    /// Returns whether it does.
    bool ask_to_lift(const SolverRefusal& refusal);
    void allow_asking_again() { has_asked_ = false; }
    /// For an activity that cannot do without the computer: after a refusal that the player does
    /// not lift, it ends and says why. Returns whether it may go on now.
    bool leave_if(const std::optional<SolverRefusal>& refusal);

    /// The same for one that gives answers about a board without asking the solver.
    bool leave_unless_allowed(const Board& board);

    /// Plays a hint or an undo, and reports what that does to the rating.
    Status take_help(Session<Game>& session, Move help);

    /// Opens the analysis board on that game after `step` moves.
    [[nodiscard]] control::Action analyse_action(const Board& game, int step) {
        return {.word = "analyse",
                .aliases = {"analyze"},
                .help = "try other moves from here, on the analysis board",
                .keys = {control::key('a')},
                .run = [this, game, step] {
                    return open(Analysis::of_game(game, step, services_.preferences));
                }};
    }

    [[nodiscard]] control::Action review_action(const ReviewedGame& game) {
        return {.word = "review",
                .label = "Review",
                .help = "see who was winning, and the mistakes",
                .keys = {control::key('r')},
                .run = [this, game] {
                    return game.board.move_count() > 0 ? open(game)
                                                       : Error{"There are no moves to review."};
                }};
    }

private:
    Services services_;
    Navigation navigation_;
    bool has_asked_ = false;
    /// The last that the gate let `leave_unless_allowed` have.
    std::optional<Board> allowed_;
};

/// An activity in which the player drops discs. Each disc that falls is reported as a move.
class BoardController : public Controller {
public:
    using Controller::Controller;

    [[nodiscard]] virtual const Board& board() const = 0;
    virtual Status drop(Column column) = 0;
};

}  // namespace arcade::connect
