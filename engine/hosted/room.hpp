#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engine/core/session.hpp"
#include "engine/hosted/hub.hpp"
#include "engine/hosted/timed_word.hpp"

namespace arcade::hosted {

/// A shared game whose moves carry the host's time, and which says what happens when time is up.
template <class Game>
concept HostedGame = SharedGame<Game> && requires(const Game game, typename Game::Move move) {
    { move.time } -> std::convertible_to<Millis>;
    { game.room_state() } -> std::same_as<RoomState>;
    { game.timeout(Millis{}) } -> std::same_as<typename Game::Move>;
};

/// What else the host may have to tell a game.
enum class Interruption { restart, ban };

/// One that may answer those with a move.
template <class Game>
concept InterruptibleGame = HostedGame<Game> && requires(const Game game) {
    { game.answer(Interruption{}, Millis{}) } -> std::same_as<std::optional<typename Game::Move>>;
};

/// A hosted game, kept up to date for a player or a watcher.
template <HostedGame Game>
class Room {
public:
    using Move = typename Game::Move;

    /// The hub outlives it.
    static Result<std::unique_ptr<Room>> enter(Hub& hub, GameId id) {
        std::unique_ptr<Room> room(new Room(hub, id));
        if (const Status opened = room->reopen(); !opened) {
            return opened.error();
        }
        // The game already has these.
        room->untaken_.clear();
        return room;
    }

    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() = default;

    [[nodiscard]] Hub& hub() const { return hub_; }
    [[nodiscard]] GameId id() const { return id_; }
    [[nodiscard]] const Game& game() const { return session_->game(); }
    /// The guest's own. A watcher's is the next that is free, and the host's is `host_seat`.
    [[nodiscard]] Seat seat() const { return session_->seat(); }

    /// Asks again which seat is the guest's. No move is passed over.
    Status reopen() {
        Result<SavedGame> saved = hub_.open(id_, [this] { return game().room_state(); });
        if (!saved) {
            return saved.error();
        }
        if (session_) {
            saved->record.moves.resize(plies_);
        }
        plies_ = saved->record.moves.size();
        Result<Session<Game>> session = Session<Game>::resume(*std::move(saved));
        if (!session) {
            return session.error();
        }
        session_.emplace(*std::move(session));
        catch_up();
        return {};
    }

    /// The moves since the last call, whoever made them.
    [[nodiscard]] std::vector<Move> take_moves() {
        if (news_.has_news(hub_)) {
            catch_up();
        }
        return std::exchange(untaken_, {});
    }

    /// Sets the move's time. If another move gets in first, it is tried again after that one.
    Status play(Move move) {
        for (;;) {
            move.time = hub_.now();
            Status played = session_->play(move);
            if (played) {
                note(move);
            }
            if (played || !catch_up()) {
                return played;
            }
        }
    }

private:
    Room(Hub& hub, GameId id) : hub_(hub), id_(id) {}

    void note(const Move& move) {
        untaken_.push_back(move);
        ++plies_;
    }

    /// Whether there was anything new.
    bool catch_up() {
        const std::size_t before = untaken_.size();
        // A move that cannot be replayed leaves the game where it was, and nobody can go on.
        static_cast<void>(session_->catch_up([&](const Move& move) { note(move); }));
        return untaken_.size() > before;
    }

    Hub& hub_;
    GameId id_;
    std::optional<Session<Game>> session_;
    std::size_t plies_ = 0;
    std::vector<Move> untaken_;
    NewsCheck news_;
};

}  // namespace arcade::hosted
