#include "ui/plain/connect/analysis.hpp"

#include <map>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/commands.hpp"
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
            const connect::Board board = analysis_.board();
            console_.ask({.prompt = "Analysis? ",
                          .hint = std::string(analysis_help),
                          .aside = board_aside(board)},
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
        const TypedCommand request(answer);
        if (request.word == "done" || !solver_is_open(services_)) {
            done_ = true;
            return {};
        }
        const connect::Analysis before = analysis_;
        if (request.rest.empty() && move_about(request.word)) {
            return analysis_ == before ? Error{"That is where you are."} : Status{};
        }
        if (request.word == "hint") {
            return say(requested_hint(request.rest, analysis_.board(), computer_));
        }
        if (request.word == "threats") {
            return say(threats_sentence(analysis_.board()));
        }
        if (request.word == "copy") {
            const std::optional<std::string> link = position_link(analysis_.board());
            return say(format_position(analysis_.board()) + (link ? "\n" + *link : ""));
        }
        if (request.word == "open") {
            return open(request.rest);
        }
        return request.word == "play" ? play_on() : play_column(answer);
    }

    /// Whether the word is one that leads to another position.
    bool move_about(const std::string& word) {
        const std::map<std::string_view, int> steps{{"back", analysis_.step() - 1},
                                                    {"undo", analysis_.step() - 1},
                                                    {"next", analysis_.step() + 1},
                                                    {"start", 0},
                                                    {"end", analysis_.line().move_count()}};
        if (const auto step = steps.find(word); step != steps.end()) {
            analysis_.go_to(step->second);
        } else if (word == "variation") {
            analysis_.next_variation();
        } else if (word == "game") {
            analysis_.return_to_game();
        } else if (word == "new") {
            analysis_ = connect::Analysis();
        } else {
            return false;
        }
        return true;
    }

    Status say(const Result<std::string>& text) {
        if (!text) {
            return text.error();
        }
        console_.say(*text);
        return {};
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
