#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/archive.hpp"
#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

namespace arcade {

/// A game is a value made from options and a seed. `play` makes a move, or refuses it with a
/// reason and changes nothing. What `encode` writes is saved, and must decode in every release.
template <class Game>
concept Replayable = requires(Game game, typename Game::Options options, typename Game::Move move) {
    { Game::kind } -> std::convertible_to<std::string_view>;
    Game(options, Seed{});
    { game.play(move) } -> std::same_as<Status>;
    { Game::encode(options) } -> std::same_as<Fields>;
    { Game::encode(move) } -> std::same_as<std::string>;
    { Game::decode_options(Fields{}) } -> std::same_as<Result<typename Game::Options>>;
    { Game::decode_move("") } -> std::same_as<Result<typename Game::Move>>;
};

/// Played at one keyboard. The headline says how it stands in about 40 characters.
template <class Game>
concept SoloGame = Replayable<Game> && requires(const Game game) {
    { game.summary() } -> std::same_as<Summary>;
    { game.headline() } -> std::same_as<std::string>;
};

/// Played from several seats. Each move names the seat that makes it, and the rules refuse one
/// that is out of turn.
template <class Game>
concept SharedGame = Replayable<Game> && requires(const Game game, typename Game::Move move) {
    { move.seat } -> std::convertible_to<Seat>;
    { game.summaries() } -> std::same_as<std::vector<Summary>>;
};

template <class Game>
concept Playable = SoloGame<Game> || SharedGame<Game>;

template <Playable Game>
[[nodiscard]] std::vector<Summary> summaries_of(const Game& game) {
    if constexpr (SharedGame<Game>) {
        return game.summaries();
    } else {
        return {game.summary()};
    }
}

/// The game after the record's moves. `visit` sees it at the start and after each move.
template <Playable Game, std::invocable<const Game&> Visitor>
Result<Game> replay(const Record& record, Visitor visit) {
    const auto unreadable = [](const Error& cause) {
        return Error{"This saved game cannot be replayed. " + cause.message};
    };
    const auto options = Game::decode_options(record.options);
    if (!options) {
        return unreadable(options.error());
    }
    Game game(*options, record.seed);
    visit(game);
    for (const std::string& word : record.moves) {
        const auto move = Game::decode_move(word);
        if (const Status played = move ? game.play(*move) : move.error(); !played) {
            return unreadable(played.error());
        }
        visit(game);
    }
    return game;
}

template <Playable Game>
Result<Game> replay(const Record& record) {
    return replay<Game>(record, [](const Game&) {});
}

/// A game in play, from one seat. A move is committed before anybody can see it.
template <Playable Game>
class Session {
public:
    using Options = typename Game::Options;
    using Move = typename Game::Move;

    /// A game that is not kept.
    Session(const Options& options, Seed seed) : game_(options, seed) {}
    explicit Session(Game game) : game_(std::move(game)) {}

    Session(const Options& options, Seed seed, Archive& archive)
        requires SoloGame<Game>
        : game_(options, seed), saved_{{std::string(Game::kind), Game::encode(options), seed, {}}} {
        saved_.journal = archive.begin(saved_.record, game_.summary());
    }

    static Result<Session> resume(SavedGame saved) {
        return replay<Game>(saved.record).map([&](Game game) {
            return Session(std::move(game), std::move(saved));
        });
    }

    [[nodiscard]] const Game& game() const { return game_; }
    /// It has no moves if the game is not kept.
    [[nodiscard]] const Record& record() const { return saved_.record; }
    [[nodiscard]] Seat seat() const { return saved_.seat; }

    /// Whether no move will be taken here again, as when another copy has advanced a solo game.
    [[nodiscard]] bool closed() const { return saved_.journal && saved_.journal->closed(); }

    Status play(const Move& move) {
        if constexpr (SharedGame<Game>) {
            if (move.seat != seat()) {
                return Error{"That move is another player's to make."};
            }
        }
        if (Status played = game_.play(move); !played || !saved_.journal) {
            return played;
        }
        std::vector<std::string>& moves = saved_.record.moves;
        std::string word = Game::encode(move);
        if (Status kept = saved_.journal->append(moves.size(), word, summaries_of(game_)); !kept) {
            // Refusals are rare. Copying the game beforehand would slow every move of a long one.
            game_ = *replay<Game>(saved_.record);
            return kept;
        }
        moves.push_back(std::move(word));
        return {};
    }

    /// Plays the moves that others have made meanwhile. `visit` sees each once it is played.
    template <std::invocable<const Move&> Visitor>
    Status catch_up(Visitor visit) {
        std::vector<std::string>& moves = saved_.record.moves;
        for (std::string& word : saved_.journal->moves_from(moves.size())) {
            const Result<Move> move = Game::decode_move(word);
            if (Status played = move ? game_.play(*move) : move.error(); !played) {
                return played;
            }
            moves.push_back(std::move(word));
            visit(*move);
        }
        return {};
    }

private:
    Session(Game game, SavedGame saved) : game_(std::move(game)), saved_(std::move(saved)) {}

    Game game_;
    SavedGame saved_;
};

}  // namespace arcade
