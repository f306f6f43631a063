#pragma once

#include <array>

namespace arcade::store {

/// One step from a version of the file to the next. A released step never changes: add another,
/// and a fixture of the new version in tests/app/store/fixtures/.
struct Migration {
    const char* before = "";
    /// Run for each range of the ids in `old_games`, from ?1 to ?2, so that progress can be shown.
    const char* each_range = nullptr;
    const char* after = "";
};

inline constexpr Migration to_version_1{R"(
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    begun INTEGER NOT NULL,
    played INTEGER NOT NULL,
    kind TEXT NOT NULL,
    options TEXT NOT NULL,
    seed INTEGER NOT NULL,
    category TEXT NOT NULL,
    headline TEXT NOT NULL,
    finished INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    sums TEXT NOT NULL,
    peaks TEXT NOT NULL,
    moves TEXT NOT NULL);
CREATE INDEX history ON games (player);
CREATE INDEX unfinished ON games (player, played) WHERE NOT finished;
CREATE INDEX unfinished_by_kind ON games (player, kind, played) WHERE NOT finished;

CREATE TABLE totals (
    player TEXT,
    kind TEXT,
    category TEXT,
    games INTEGER NOT NULL,
    assisted_games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    sums TEXT NOT NULL,
    peaks TEXT NOT NULL,
    PRIMARY KEY (player, kind, category)) WITHOUT ROWID;

CREATE TABLE preferences (
    player TEXT,
    name TEXT,
    fields TEXT NOT NULL,
    PRIMARY KEY (player, name)) WITHOUT ROWID;
)"};

inline constexpr Migration to_version_2{.before = R"(
ALTER TABLE games RENAME TO old_games;
ALTER TABLE totals RENAME TO old_totals;

CREATE TABLE format (version INTEGER NOT NULL);

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    begun INTEGER NOT NULL,
    kind TEXT NOT NULL,
    options TEXT NOT NULL,
    seed INTEGER NOT NULL);

CREATE TABLE moves (
    game INTEGER,
    ply INTEGER,
    move TEXT NOT NULL,
    PRIMARY KEY (game, ply)) WITHOUT ROWID;

CREATE TABLE seats (
    game INTEGER,
    seat INTEGER,
    player TEXT NOT NULL,
    played INTEGER NOT NULL,
    category TEXT NOT NULL,
    started INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    sums TEXT NOT NULL,
    peaks TEXT NOT NULL,
    PRIMARY KEY (game, seat)) WITHOUT ROWID;

CREATE TABLE totals (
    player TEXT,
    kind TEXT,
    category TEXT,
    games INTEGER NOT NULL,
    assisted_games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    sums TEXT NOT NULL,
    peaks TEXT NOT NULL,
    PRIMARY KEY (player, kind, category)) WITHOUT ROWID;

CREATE TEMP TABLE categories AS
    SELECT kind, category AS name, CASE kind
        WHEN 'blackjack' THEN json_object('table', category)
        WHEN 'connect4' THEN json_object(
            'board', iif(category LIKE '%, other boards', 'other', 'classic'),
            'vs', replace(replace(category, ', other boards', ''), 'two players', 'human'))
        ELSE '{}' END AS fields
    FROM (SELECT kind, category FROM old_games UNION SELECT kind, category FROM old_totals);

INSERT INTO games SELECT id, begun, kind, options, seed FROM old_games;

INSERT INTO seats
    SELECT id, 0, player, iif(moves = '', 0, played), fields, moves <> '', finished, assisted,
        wins, losses, draws, sums, peaks
    FROM old_games CROSS JOIN categories
        ON (categories.kind, name) = (old_games.kind, category);

INSERT INTO totals
    SELECT player, old_totals.kind, fields, games, assisted_games, wins, losses, draws, streak,
        best_streak, sums, peaks
    FROM old_totals JOIN categories ON (categories.kind, name) = (old_totals.kind, category);
)",
                                        .each_range = R"(
INSERT INTO moves
    SELECT old_games.id, word.key, word.value
    FROM old_games, json_each('[' || replace(json_quote(moves), ' ', '","') || ']') AS word
    WHERE old_games.id BETWEEN ?1 AND ?2 AND moves <> ''
)",
                                        .after = R"(
DROP TABLE categories;
DROP TABLE old_games;
DROP TABLE old_totals;
CREATE INDEX history ON seats (player, game);
CREATE INDEX unfinished ON seats (player, started, played) WHERE NOT finished;
)"};

/// Entry N takes a file from version N to N + 1.
inline constexpr std::array migrations = {to_version_1, to_version_2};

inline constexpr int schema_version = migrations.size();

}  // namespace arcade::store
