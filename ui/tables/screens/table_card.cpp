#include "ui/tables/screens/table_card.hpp"

namespace arcade::hosted {

Card open_table_card(Hub& hub, GameId table) {
    Card card{.on_felt = true};
    for (const Leader& player : hub.winnings_at(table)) {
        // "$0" would look like the player's chips.
        card.rows.push_back({player.name, player.score == 0
                                              ? "even"
                                              : to_signed_string(Money::from_cents(player.score))});
    }
    return card;
}

Card contest_card(const ContestBoard& board) {
    Card card{.on_felt = true};
    if (board.tables.empty()) {
        card.rows.push_back({"Open to join", std::to_string(board.entrants.size())});
        for (const std::string& name : board.entrants) {
            card.rows.push_back({name});
        }
    } else if (const TableBoard& last = board.tables.back(); last.decides) {
        card.rows.push_back({last.stage()});
        for (const ContestRow& row : last.rows) {
            card.rows.push_back({place_text(row.place) + " " + row.name, to_string(row.chips)});
        }
    } else {
        card.rows.push_back({"The tables' leaders"});
        for (const TableBoard& table : board.tables) {
            card.rows.push_back({table.rows.front().name, to_string(table.rows.front().chips)});
        }
    }
    return card;
}

}  // namespace arcade::hosted
