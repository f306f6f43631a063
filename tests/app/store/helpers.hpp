#pragma once

#include <initializer_list>
#include <string>

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "app/store/store.hpp"
#include "engine/core/session.hpp"
#include "engine/dice/game.hpp"
#include "tests/e2e/harness/folder.hpp"

namespace arcade::store {

using DiceSession = Session<dice::Game>;

inline constexpr dice::Move dollar_on_high{Money::dollars(1), dice::Call::high};

class StoreTest : public testing::Test {
protected:
    [[nodiscard]] Store another_copy(const std::string& player = "ada") const {
        return {folder.path(), player, {.disk = Disk::local}};
    }
    [[nodiscard]] std::string file() const { return folder / "arcade.db"; }
    [[nodiscard]] SQLite::Database behind_its_back() const {
        return {file(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
    }

    /// Leaves a file at rest, with one game in it.
    void play_an_earlier_run(int rolls) const;

    test::Folder folder;
    Store store = another_copy();
};

inline void roll(DiceSession& session, int times) {
    for (int i = 0; i < times; ++i) {
        ASSERT_TRUE(session.play(dollar_on_high));
    }
}

inline DiceSession after_rolls(Archive& archive, int times) {
    DiceSession session({}, Seed{7}, archive);
    roll(session, times);
    return session;
}

inline void StoreTest::play_an_earlier_run(int rolls) const {
    Store earlier = another_copy();
    after_rolls(earlier, rolls);
}

inline std::size_t moves_in(Archive& archive, const Listing& game) {
    return archive.record(game.id)->moves.size();
}

inline DiceSession resume_dice(Store archive) {
    return *DiceSession::resume(*archive.open(archive.latest_unfinished("dice").value().id));
}

}  // namespace arcade::store
