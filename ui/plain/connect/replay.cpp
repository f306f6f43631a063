#include "ui/plain/connect/replay.hpp"

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/reasons/best_line.hpp"
#include "ui/plain/connect/analysis.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/connect/review.hpp"
#include "ui/plain/connect/table.hpp"
#include "ui/plain/connect/tutor_text.hpp"
#include "ui/plain/replay.hpp"

namespace arcade::plain {
namespace {

void tell_whole_game(Console& console, const connect::ReviewedGame& game) {
    const connect::Board& board = game.board;
    console.say();
    console.say(fmt::format("{}: {} against {}.", game_name(board.shape()),
                            game.name(connect::Side::o), game.name(connect::Side::x)));
    if (board.move_count() == 0) {
        return;
    }
    console.say(fmt::format("Moves: {}.",
                            cell_names(cells_of(board.after(0), board.moves()), board.shape())));
    show_board(console, board);
    if (board.winner()) {
        console.say(winning_line_sentence(board));
    }
    if (board.over()) {
        console.say(verdict(board));
    }
}

void play_from(const connect::Board& start, connect::Options options, const Services& services,
               connect::Computer& computer) {
    if (start.over()) {
        services.console.say("The game is over. Go back a move to play on.");
        return;
    }
    options.start = start;
    options.score = {};
    auto session = services.begin<connect::Game>(options);
    play(session, services, computer);
    Console::leave(Ending::finished);
}

}  // namespace

void replay_game(const connect::Game& game, const Services& services, connect::Computer& computer) {
    Console& console = services.console;
    const connect::ReviewedGame named = reviewed(game, services.player());
    const connect::Board& board = game.board();
    tell_whole_game(console, named);

    int step = board.move_count();
    const auto show = [&](int number) {
        show_board(console, board.after(number));
        console.say(fmt::format("Move {} of {}: {} played {}.", number, board.move_count(),
                                named.name(board.after(number - 1).to_move()),
                                board.moves()[number - 1].letter()));
    };
    const auto open_analysis = [&] {
        analyse(connect::Analysis::of_game(board, step, services.preferences), services, computer);
    };
    const Commands commands{
        {"review", "who was winning, and the mistakes",
         [&] { review_game(named, services, computer); }},
        {"analyse", "try other moves from here", open_analysis},
        {"analyze", "", open_analysis},
        {"play", "take the game up from here, as a new one",
         [&] { play_from(board.after(step), game.options(), services, computer); }},
        {"board", "the position in words",
         [&] { console.say(board_in_words(board.after(step))); }}};
    step_through(
        console,
        {.unit = "move", .last = step, .usual = "done", .show = show, .commands = commands}, step);
}

}  // namespace arcade::plain
