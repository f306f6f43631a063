#include "ui/lines/replay.hpp"

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"
#include "ui/blackjack/control/review.hpp"
#include "ui/blackjack/lines/cards.hpp"
#include "ui/blackjack/lines/lines.hpp"

namespace arcade::blackjack {

namespace {

void show_after_move(lines::Console& console, const HouseGame& game, HouseMove /*move*/) {
    if (game.finished()) {
        return;
    }
    show_cards(console, game);
    if (!game.in_round()) {
        console.say(verdict(game.outcome()));
    }
}

void show_after_move(lines::Console& console, const CasinoGame& game, const CasinoMove& move) {
    if (move.kind != CasinoMove::Kind::cash_out) {
        show_cards(console, game);
        if (!game.in_round()) {
            console.say(verdict(game));
        }
    }
    tell_comment(console, move, game.bet(), CoachSettings::Mode::always);
    console.say("Chips: " + to_string(game.chips()) + ".");
}

template <class Game>
Status replay_moves(const Record& record, lines::Console& console,
                    const lines::Commands& commands) {
    if (const Result<Game> whole = replay<Game>(record); !whole) {
        return whole.error();
    }
    const int last = static_cast<int>(record.moves.size());
    const auto show = [&](int number) {
        Record so_far = record;
        so_far.moves.resize(number);
        const typename Game::Move move = *Game::decode_move(so_far.moves.back());
        console.say(fmt::format("Move {} of {}. {}", number, last, in_words(move)));
        show_after_move(console, *replay<Game>(so_far), move);
    };
    int step = 0;
    step_through(console, {.unit = "move", .last = last, .show = show, .commands = commands}, step);
    return {};
}

}  // namespace

Status replay_in_lines(const Record& record, const lines::Services& services) {
    if (!check_table(record.options, Table::casino)) {
        return replay_moves<HouseGame>(record, services.console, {});
    }
    const auto review = [&] { services.console.report(review_in_lines(record, services.console)); };
    return replay_moves<CasinoGame>(record, services.console,
                                    {{"review", "this sitting's mistakes, one by one", review}});
}

Status review_in_lines(const Record& record, lines::Console& console) {
    Result<Review> review = Review::of(record);
    if (!review) {
        return review.error();
    }
    const lines::Question next{"Next mistake? (y/n) ",
                               "Type Y or Enter for the next, or N to stop.", "y"};
    for (;; review->step(1)) {
        const auto& [game, occasion, criticism] = review->mistake();
        if (game.in_round()) {
            show_cards(console, game);
        }
        console.say(review->heading() + ". " + occasion);
        console.say(criticism);
        if (review->at_last() || !console.ask(next, lines::parse_yes_or_no)) {
            return {};
        }
    }
}

}  // namespace arcade::blackjack
