#include "ui/plain/blackjack/replay.hpp"

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "engine/blackjack/table.hpp"
#include "ui/blackjack/figures/move_words.hpp"
#include "ui/plain/blackjack/cards.hpp"
#include "ui/plain/blackjack/casino_table.hpp"
#include "ui/plain/replay.hpp"

namespace arcade::plain {

namespace {

void show_after_move(Console& console, const blackjack::HouseGame& game,
                     blackjack::HouseMove /*move*/) {
    if (game.finished()) {
        return;
    }
    show_hand(console, "The dealer has", game.dealer(),
              game.in_round() ? 1 + game.dealer_drew() : 0);
    show_hand(console, "You have", game.player());
    if (!game.in_round()) {
        console.say(verdict(game.outcome()));
    }
}

void show_after_move(Console& console, const blackjack::CasinoGame& game,
                     const blackjack::CasinoMove& move) {
    if (move.kind != blackjack::CasinoMove::Kind::cash_out) {
        show_casino_table(console, game);
        if (!game.in_round()) {
            console.say(verdict(game));
        }
    }
    if (const std::string said = comment(move, game.bet(), blackjack::CoachSettings::Mode::always);
        !said.empty()) {
        console.say("Coach: " + said);
    }
    console.say("Chips: " + to_string(game.chips()) + ".");
}

template <class Game>
Status replay_moves(const Record& record, Console& console, const Commands& commands) {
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

Status replay_sitting(const Record& record, const Services& services) {
    if (!check_table(record.options, blackjack::Table::casino)) {
        return replay_moves<blackjack::HouseGame>(record, services.console, {});
    }
    const auto review = [&] {
        if (const Status reviewed = review_sitting(record, services); !reviewed) {
            services.console.say(reviewed.error().message);
        }
    };
    return replay_moves<blackjack::CasinoGame>(
        record, services.console, {{"review", "this sitting's mistakes, one by one", review}});
}

Status review_sitting(const Record& record, const Services& services) {
    Console& console = services.console;
    const Result<std::vector<blackjack::ReviewedMistake>> mistakes = blackjack::mistakes_in(record);
    if (!mistakes) {
        return mistakes.error();
    }
    if (mistakes->empty()) {
        console.say(blackjack::no_mistakes);
    }
    const Question next{"Next mistake? (y/n) ", "Type Y or Enter for the next, or N to stop.", "y"};
    for (std::size_t index = 0; index < mistakes->size(); ++index) {
        if (index > 0 && !console.ask(next, parse_yes_or_no)) {
            break;
        }
        const auto& [game, occasion, criticism] = (*mistakes)[index];
        if (game.in_round()) {
            show_casino_table(console, game);
        }
        console.say(fmt::format("Mistake {} of {}. {}", index + 1, mistakes->size(), occasion));
        console.say(criticism);
    }
    return {};
}

}  // namespace arcade::plain
