#include "engine/blackjack/last_set_up.hpp"

namespace arcade::blackjack {

SetUp last_set_up(Preferences& preferences) {
    const Fields kept = preferences.recall(game_kind);
    const Result<CasinoOptions> casino =
        CasinoGame::decode_options(overlaid(kept, category_of(Table::casino)));
    return {check_table(kept, Table::house) ? Table::house : Table::casino,
            casino ? *casino : CasinoOptions{}};
}

void remember_set_up(Preferences& preferences, const SetUp& set_up) {
    preferences.remember(game_kind,
                         overlaid(CasinoGame::encode(set_up.casino), category_of(set_up.table)));
}

}  // namespace arcade::blackjack
