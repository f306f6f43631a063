#pragma once

#include <string>
#include <vector>

#include "app/host/hub/transaction.hpp"

// The latest lines of each room's chat.

namespace arcade::hosted::chat_rows {

/// The text has passed chat_text. It is refused if the speaker has said too much lately.
Status add(Transaction& change, GameId room, const std::string& speaker, const std::string& text);

[[nodiscard]] std::vector<ChatLine> lines_for(store::Database& database, GameId room,
                                              const std::string& reader);
void remove_of_banned(Transaction& change);
/// Those of finished games that everybody has left.
void remove_of_closed_rooms(Transaction& change);

}  // namespace arcade::hosted::chat_rows
