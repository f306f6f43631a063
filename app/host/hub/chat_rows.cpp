#include "app/host/hub/chat_rows.hpp"

#include <fmt/format.h>

#include "app/store/query.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::hosted::chat_rows {

using store::Query;

Status add(Transaction& change, GameId room, const std::string& speaker, const std::string& text) {
    constexpr int lines_kept = 50;
    const Millis lately = change.now - limits::chat_seconds * second;
    Query said(change.database, "SELECT count(*) AS lines FROM chat WHERE speaker = ? AND said > ?",
               speaker, lately);
    if (said.next() && said.number("lines") >= limits::chat_lines) {
        return Error{fmt::format("That was not sent: the most is {} lines in {} seconds.",
                                 limits::chat_lines, limits::chat_seconds)};
    }
    Query(change.database, "INSERT INTO chat VALUES (NULL, ?, ?, ?, ?)", room, change.now, speaker,
          text)
        .run();
    Query(change.database,
          "DELETE FROM chat WHERE room = ?1 AND said <= ?2 AND id <= "
          "(SELECT id FROM chat WHERE room = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?3)",
          room, lately, lines_kept)
        .run();
    change.tell_room(room);
    return {};
}

std::vector<ChatLine> lines_for(store::Database& database, GameId room, const std::string& reader) {
    return Query(database,
                 "SELECT * FROM chat WHERE room = ?1 AND (speaker IN (SELECT player FROM seats "
                 "WHERE game = ?1) "
                 "OR NOT EXISTS (SELECT 1 FROM seats WHERE game = ?1 AND player = ?2 AND NOT "
                 "finished "
                 "AND category ->> 'shared' = 'rated')) ORDER BY id",
                 room, reader)
        .rows([](const Query& row) {
            return ChatLine{row.number("id"), row.text("speaker"), row.text("text")};
        });
}

void remove_of_banned(Transaction& change) {
    Query removed(change.database,
                  "DELETE FROM chat WHERE speaker IN (SELECT player FROM accounts WHERE banned) "
                  "RETURNING room");
    for (const GameId room :
         removed.rows([](const Query& row) { return row.number<GameId>("room"); })) {
        change.tell_room(room);
    }
}

void remove_of_closed_rooms(Transaction& change) {
    Query(change.database,
          "DELETE FROM chat WHERE room <> ? AND room NOT IN (SELECT game FROM rooms) "
          "AND room NOT IN (SELECT room FROM presence)",
          no_room)
        .run();
}

}  // namespace arcade::hosted::chat_rows
