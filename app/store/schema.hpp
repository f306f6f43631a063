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

/// What a hosted arcade adds. These tables stay empty in a player's own file.
inline constexpr Migration to_version_3{R"(
CREATE TABLE host_clock (heartbeat INTEGER NOT NULL, base INTEGER NOT NULL);

CREATE TABLE presence (
    connection INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    player_key TEXT NOT NULL,
    place INTEGER NOT NULL,
    title TEXT NOT NULL,
    room INTEGER NOT NULL);
CREATE INDEX presence_by_player ON presence (player_key);
CREATE INDEX presence_by_room ON presence (room);

CREATE TABLE rooms (
    game INTEGER PRIMARY KEY,
    moved INTEGER NOT NULL,
    to_move TEXT NOT NULL,
    deadline INTEGER,
    free_seats INTEGER NOT NULL);

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenger TEXT NOT NULL,
    challenger_key TEXT NOT NULL,
    opponent TEXT NOT NULL,
    opponent_key TEXT NOT NULL,
    kind TEXT NOT NULL,
    terms TEXT NOT NULL,
    challenger_opens INTEGER NOT NULL,
    needs_challenger INTEGER NOT NULL,
    game INTEGER NOT NULL);

CREATE TABLE ratings (
    player TEXT,
    number INTEGER,
    game INTEGER NOT NULL,
    played INTEGER NOT NULL,
    before REAL NOT NULL,
    value REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    PRIMARY KEY (player, number)) WITHOUT ROWID;

CREATE TABLE scores (
    board TEXT,
    player TEXT,
    score INTEGER NOT NULL,
    PRIMARY KEY (board, player)) WITHOUT ROWID;

CREATE TABLE chat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL,
    said INTEGER NOT NULL,
    speaker TEXT NOT NULL,
    text TEXT NOT NULL);
CREATE INDEX chat_by_room ON chat (room);
)"};

/// Guests are known by their accounts' names, exactly, and no longer by a folded spelling. The
/// order in which games were played no longer rests on the system's clock.
inline constexpr Migration to_version_4{R"(
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL UNIQUE,
    banned INTEGER NOT NULL);

DROP INDEX presence_by_player;
ALTER TABLE presence DROP COLUMN player_key;
CREATE INDEX presence_by_player ON presence (player);

ALTER TABLE challenges DROP COLUMN challenger_key;
ALTER TABLE challenges DROP COLUMN opponent_key;

ALTER TABLE rooms ADD COLUMN plies INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET plies = (SELECT count(*) FROM moves WHERE moves.game = rooms.game);

ALTER TABLE seats ADD COLUMN recency INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET recency = played;
DROP INDEX unfinished;
CREATE INDEX unfinished ON seats (player, started, recency) WHERE NOT finished;
)"};

/// The host's clock runs on a lease, and openers take turns. Every rated match and challenge gets a
/// deadline, of which a match's players are told, and a rated challenge needs a fair board.
inline constexpr Migration to_version_5{R"(
ALTER TABLE host_clock ADD COLUMN lease INTEGER NOT NULL DEFAULT -1;
UPDATE host_clock SET lease = -1;
ALTER TABLE challenges RENAME COLUMN challenger_opens TO opener;
ALTER TABLE challenges ADD COLUMN lot INTEGER NOT NULL DEFAULT 0;
UPDATE challenges SET lot = 0;

UPDATE challenges SET terms = json_set(terms, '$.rated', 'no')
    WHERE json_valid(terms) AND kind = 'connect4' AND NOT ((terms ->> 'connect') + 0 = 4
        AND (terms ->> 'columns') + 0 >= 7 AND (terms ->> 'rows') + 0 >= 6);
UPDATE challenges SET terms = json_set(terms, '$.clock', '14 days')
    WHERE json_valid(terms) AND terms ->> 'rated' = 'yes' AND terms ->> 'clock' = 'none';

CREATE TEMP TABLE endless AS
    SELECT id AS endless_game, (SELECT max(time) FROM (
        SELECT heartbeat AS time FROM host_clock UNION ALL SELECT moved FROM rooms)) AS now
    FROM rooms CROSS JOIN games ON id = game
    WHERE json_valid(options) AND options ->> 'rated' = 'yes' AND options ->> 'clock' = 'none';
UPDATE games SET options = json_set(options, '$.clock', '14 days', '$.begun', '' || now)
    FROM endless WHERE id = endless_game;
UPDATE rooms SET deadline = now + 14 * 86400000 FROM endless WHERE game = endless_game;
INSERT OR IGNORE INTO preferences
    SELECT player, 'missed-result/' || game, '{}' FROM endless CROSS JOIN seats ON game = endless_game;
DROP TABLE endless;
)"};

/// A host's tournaments. The stage follows from the events, and is there to be searched by.
inline constexpr Migration to_version_6{R"(
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    folded_title TEXT NOT NULL UNIQUE,
    maker TEXT NOT NULL,
    kind TEXT NOT NULL,
    terms TEXT NOT NULL,
    format INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    slow INTEGER NOT NULL,
    stage INTEGER NOT NULL);

CREATE TABLE tournament_events (
    tournament INTEGER,
    number INTEGER,
    act INTEGER NOT NULL,
    player TEXT NOT NULL,
    other TEXT NOT NULL,
    round INTEGER NOT NULL,
    game INTEGER NOT NULL,
    outcome INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    organiser TEXT NOT NULL,
    PRIMARY KEY (tournament, number)) WITHOUT ROWID;
)"};

/// What a player and a host need so that nothing takes longer as the file grows. The host itself
/// fills `head_to_head`. A rescue tells `unfinished_by_kind` from that by its last column.
inline constexpr Migration to_version_7{R"(
ALTER TABLE seats ADD COLUMN game_kind TEXT NOT NULL DEFAULT '';
UPDATE seats SET game_kind = coalesce((SELECT kind FROM games WHERE id = game), '');
CREATE INDEX history_by_kind ON seats (player, game_kind, game);
CREATE INDEX unfinished_by_kind ON seats (player, game_kind, started, recency, game, finished)
    WHERE NOT finished;
CREATE INDEX unfinished_history ON seats (player, game) WHERE NOT finished;
CREATE INDEX last_played ON seats (player, recency, game);

INSERT OR IGNORE INTO preferences
    SELECT player, 'connect4-win/' || win.key, json_object('seed', win.value)
    FROM preferences, json_each(iif(json_valid(fields), fields, '{}')) AS win
    WHERE name = 'connect4-wins';
UPDATE preferences SET fields = '{"earlier":"kept"}'
    WHERE name = 'connect4-wins' AND json_valid(fields);
DELETE FROM preferences WHERE name = 'trophy-search';

CREATE TABLE head_to_head (
    player TEXT,
    opponent TEXT,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    PRIMARY KEY (player, opponent)) WITHOUT ROWID;
ALTER TABLE host_clock ADD COLUMN busy_until INTEGER NOT NULL DEFAULT 0;
UPDATE host_clock SET busy_until = 0;
CREATE INDEX presence_by_name ON presence (player COLLATE NOCASE);
CREATE INDEX presence_by_place ON presence (place, room);
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline NOTNULL;
CREATE INDEX rooms_with_free_seats ON rooms (game) WHERE free_seats > 0;
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX open_challenges ON challenges (opponent) WHERE game = 0;
CREATE INDEX chat_by_speaker ON chat (speaker, said);
CREATE INDEX ratings_by_game ON ratings (game);
CREATE INDEX scores_by_rank ON scores (board, score DESC, player);
CREATE INDEX banned_accounts ON accounts (player) WHERE banned;
CREATE INDEX tournaments_by_stage ON tournaments (stage);
)"};

/// Entry N takes a file from version N to N + 1.
inline constexpr std::array migrations = {to_version_1, to_version_2, to_version_3, to_version_4,
                                          to_version_5, to_version_6, to_version_7};

inline constexpr int schema_version = migrations.size();

}  // namespace arcade::store
