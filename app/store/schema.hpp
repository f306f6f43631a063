#pragma once

#include <array>

namespace arcade::store {

/// Entry N takes a file from version N to N + 1. A released entry never changes: add another, and
/// a fixture of the new version in tests/app/store/fixtures/.
inline constexpr std::array migrations = {
    R"(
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
)",
};

inline constexpr int schema_version = migrations.size();

}  // namespace arcade::store
