#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/archive.hpp"
#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

namespace arcade {

/// A game is a value made from options and a seed. `play` makes a move, or refuses it with a
/// reason and changes nothing. What `encode` writes is saved, and must decode in every release.
template <class Game>
concept Playable = std::copyable<Game> &&
                   requires(Game game, typename Game::Options options, typename Game::Move move) {
                       { Game::kind } -> std::convertible_to<std::string_view>;
                       Game(options, Seed{});
                       { game.play(move) } -> std::same_as<Status>;
                       { std::as_const(game).summary() } -> std::same_as<Summary>;
                       { Game::encode(options) } -> std::same_as<Fields>;
                       { Game::encode(move) } -> std::same_as<std::string>;
                       {
                           Game::decode_options(Fields{})
                       } -> std::same_as<Result<typename Game::Options>>;
                       { Game::decode_move("") } -> std::same_as<Result<typename Game::Move>>;
                   };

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

/// A game in play. A move is committed before anybody can see it.
template <Playable Game>
class Session {
public:
    using Options = typename Game::Options;
    using Move = typename Game::Move;

    /// A game that is not kept.
    Session(const Options& options, Seed seed) : game_(options, seed) {}
    explicit Session(Game game) : game_(std::move(game)) {}

    Session(const Options& options, Seed seed, Archive& archive)
        : game_(options, seed),
          journal_(archive.begin({std::string(Game::kind), Game::encode(options), seed, {}},
                                 game_.summary())) {}

    static Result<Session> resume(SavedGame saved) {
        auto game = replay<Game>(saved.record);
        if (!game) {
            return game.error();
        }
        return Session(*std::move(game), std::move(saved.journal));
    }

    [[nodiscard]] const Game& game() const { return game_; }

    /// Whether another copy has advanced the game, so that no move will be taken here again.
    [[nodiscard]] bool superseded() const { return superseded_; }

    Status play(const Move& move) {
        Game next = game_;
        if (Status played = next.play(move); !played) {
            return played;
        }
        if (journal_) {
            if (Status kept = journal_->append(Game::encode(move), next.summary()); !kept) {
                superseded_ = true;
                return kept;
            }
        }
        game_ = std::move(next);
        return {};
    }

private:
    Session(Game game, std::unique_ptr<Journal> journal)
        : game_(std::move(game)), journal_(std::move(journal)) {}

    Game game_;
    std::unique_ptr<Journal> journal_;
    bool superseded_ = false;
};

}  // namespace arcade
