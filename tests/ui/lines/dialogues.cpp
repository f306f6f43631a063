#include "tests/ui/lines/dialogues.hpp"

#include <map>
#include <stdexcept>

#include "app/games/games.hpp"
#include "engine/blackjack/card_notation.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/dice/lines/lines.hpp"
#include "ui/lines/home/main_menu.hpp"
#include "ui/tables/lines/stakes.hpp"

namespace arcade::test {
namespace {

template <class Game>
Game stacked(std::string_view ranks, const typename Game::Options& options) {
    std::vector<blackjack::Card> cards;
    std::map<blackjack::Rank, int> used;
    for (const blackjack::Rank rank : *blackjack::parse_ranks(ranks)) {
        cards.push_back({rank, blackjack::all_suits[used[rank]++ % 4]});
    }
    Game game(options, Seed{1});
    game.stack(cards);
    return game;
}

template <class Game>
Dialogue going_on_from(const Game& game) {
    return [game](lines::Console& console) {
        MemoryArchive archive;
        SeedSequence seeds(Seed{1});
        play_in_lines(Session<Game>(game), {{archive, archive, seeds}, console});
    };
}

}  // namespace

Dialogue main_menu(MemoryArchive& archive) {
    return [&archive](lines::Console& console) {
        SeedSequence seeds(Seed{3});
        lines::run_main_menu(app::catalogue_of(app::all_games(), "ada"),
                             {{archive, archive, seeds}, console});
    };
}

Dialogue text_game(const connect::TextGame& game) {
    return [game](lines::Console& console) {
        connect::Computer computer;
        play_text_game(console, game, computer);
    };
}

Dialogue connect_game(connect::Entry entry, const connect::Options& options) {
    return [entry, options](lines::Console& console) {
        connect::Computer computer;
        MemoryArchive archive;
        SeedSequence seeds(Seed{1});
        const lines::Services lent{
            {archive, archive, seeds}, console, entry == connect::Entry::row_column};
        run_dialogue(connect::NewGame{options}, {lent, {lent, computer, {}}});
    };
}

Dialogue dice_game() {
    return [](lines::Console& console) {
        MemoryArchive archive;
        SeedSequence seeds(Seed{3});
        console.say();
        play_in_lines(
            Session<dice::Game>({console.ask(lines::pool_question(), parse_pool)}, Seed{3}),
            {{archive, archive, seeds}, console});
    };
}

Dialogue house_game(std::string_view ranks) {
    return going_on_from(stacked<blackjack::HouseGame>(ranks, {}));
}

Dialogue casino_game(std::string_view ranks, const blackjack::CasinoOptions& options) {
    return going_on_from(stacked<blackjack::CasinoGame>(ranks, options));
}

Dialogue casino_round(std::string_view ranks) {
    auto game = stacked<blackjack::CasinoGame>(ranks, {});
    if (const Status bet = game.play(blackjack::CasinoMove::bet(default_bet)); !bet) {
        throw std::logic_error(bet.error().message);
    }
    return going_on_from(game);
}

}  // namespace arcade::test
