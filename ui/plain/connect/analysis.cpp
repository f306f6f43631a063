#include "ui/plain/connect/analysis.hpp"

#include <functional>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/commands.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/connect/set_up.hpp"
#include "ui/plain/connect/table.hpp"
#include "ui/plain/connect/tutor_text.hpp"

namespace arcade::plain {
namespace {

constexpr std::string_view analysis_help =
    "Type a column to play it, or: back, next, start, end; variation, game; hint D, threats, "
    "board; "
    "open MOVES, new, copy; play (on from here), done.";

class AnalysisDialogue {
public:
    AnalysisDialogue(connect::Analysis analysis, const Services& services,
                     connect::Computer& computer)
        : analysis_(std::move(analysis)),
          services_(services),
          console_(services.console),
          computer_(computer) {}

    void run() {
        if (!solver_is_open(services_)) {
            return;
        }
        console_.say();
        console_.say(fmt::format("The analysis board. {}", analysis_help));
        for (std::optional<connect::Analysis> shown; !done_;) {
            if (analysis_ != shown) {
                analysis_.remember(services_.preferences);
                show();
                shown = analysis_;
            }
            console_.ask({"Analysis? ", std::string(analysis_help)},
                         [this](std::string_view answer) { return obey(answer); });
        }
    }

private:
    void show() {
        const connect::Board board = analysis_.board();
        show_board(console_, board);
        if (board.over()) {
            console_.say(fmt::format("{}. {}", analysis_.place(), verdict(board)));
        } else {
            console_.say(fmt::format("{}. {} to move. {}", analysis_.place(), mark(board.to_move()),
                                     hint_text(board, computer_)));
        }
    }

    Status obey(std::string_view answer) {
        done_ = lower_case(answer) == "done" || !solver_is_open(services_);
        return done_ || run_command(console_, commands(), answer) ? Status{} : play_column(answer);
    }

    Commands commands() {
        const auto go_to = [this](int step) {
            return [this, step] { move_about([&](connect::Analysis& kept) { kept.go_to(step); }); };
        };
        return {{"back", "go back a move", go_to(analysis_.step() - 1)},
                {"undo", "", go_to(analysis_.step() - 1)},
                {"next", "go on a move", go_to(analysis_.step() + 1)},
                {"start", "go to the empty board", go_to(0)},
                {"end", "go to the last move", go_to(analysis_.line().move_count())},
                {"variation", "go to the next variation",
                 [this] { move_about(&connect::Analysis::next_variation); }},
                {"game", "return to the game",
                 [this] { move_about(&connect::Analysis::return_to_game); }},
                {"hint", "with a column, what it leads to",
                 [this](std::string_view column) {
                     const Result<std::string> hint =
                         requested_hint(column, analysis_.board(), computer_);
                     console_.say(hint ? *hint : hint.error().message);
                 }},
                {"threats", "whose they are, odd or even, and which are dead",
                 [this] { console_.say(threats_sentence(analysis_.board())); }},
                {"board", "the position in words",
                 [this] { console_.say(board_in_words(analysis_.board())); }},
                {"open", "with moves or a link, put that position on the board",
                 [this](std::string_view text) { report(open(text)); }},
                {"new", "clear the board", [this] { clear(); }},
                {"copy", "the moves, and a link to them", [this] { tell_moves(); }},
                {"play", "play on from here against the computer", [this] { report(play_on()); }}};
    }

    void report(const Status& done) {
        if (!done) {
            console_.say(done.error().message);
        }
    }

    void move_about(const std::function<void(connect::Analysis&)>& step) {
        const connect::Analysis before = analysis_;
        step(analysis_);
        if (analysis_ == before) {
            console_.say("That is where you are.");
        }
    }

    void clear() {
        if (analysis_.variation_count() == 0 ||
            console_.confirm("Clear the board and its variations?")) {
            move_about([](connect::Analysis& kept) { kept = connect::Analysis(); });
        }
    }

    void tell_moves() {
        console_.say(format_position(analysis_.board()));
        if (const std::optional<std::string> link = position_link(analysis_.board())) {
            console_.say(*link);
        }
    }

    Status open(std::string_view text) {
        const Result<connect::Board> game =
            connect::parse_pasted_position(text, analysis_.line().shape());
        if (!game) {
            return game.error();
        }
        analysis_ = connect::Analysis(*game);
        return {};
    }

    Status play_column(std::string_view answer) {
        const Result<connect::Column> column =
            connect::parse_column(answer, analysis_.line().shape());
        if (!column) {
            return Error{column.error().message +
                         " For a whole position type open and its moves, or ? for the rest."};
        }
        return analysis_.play(*column);
    }

    Status play_on() {
        const connect::Board board = analysis_.board();
        if (board.over()) {
            return Error{"The game is over. Go back a move to play on."};
        }
        auto session =
            services_.begin<connect::Game>({.start = board,
                                            .computer = ask_level(console_, board.shape()),
                                            .computer_side = other(board.to_move())});
        play(session, services_, computer_);
        done_ = true;
        return {};
    }

    connect::Analysis analysis_;
    const Services& services_;
    Console& console_;
    connect::Computer& computer_;
    bool done_ = false;
};

}  // namespace

void analyse(connect::Analysis analysis, const Services& services, connect::Computer& computer) {
    AnalysisDialogue(std::move(analysis), services, computer).run();
}

}  // namespace arcade::plain
