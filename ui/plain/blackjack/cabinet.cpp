#include "ui/plain/blackjack/cabinet.hpp"

#include "ui/plain/blackjack/casino_table.hpp"
#include "ui/plain/blackjack/house_table.hpp"
#include "ui/plain/stakes.hpp"

namespace arcade::plain {
namespace {

void start_house(Services services) {
    Session<blackjack::HouseGame> session({}, services.seeds.next(), services.archive);
    play(services.console, session);
}

void start_casino(Services services, const CasinoSeat& seat) {
    introduce_casino(services.console, seat.rules);
    const blackjack::CasinoOptions options{seat.pool ? *seat.pool : ask_pool(services.console),
                                           seat.rules};
    Session<blackjack::CasinoGame> session(options, services.seeds.next(), services.archive);
    play(services.console, session);
}

Status resume_sitting(Console& console, SavedGame saved) {
    const Result<blackjack::Table> table = blackjack::table_of(saved.record.options);
    if (!table) {
        return table.error();
    }
    if (*table == blackjack::Table::house) {
        return resume_then<blackjack::HouseGame>(std::move(saved),
                                                 [&](auto& session) { play(console, session); });
    }
    return resume_then<blackjack::CasinoGame>(std::move(saved), [&](auto& session) {
        introduce_casino(console, session.game().rules());
        play(console, session);
    });
}

}  // namespace

Cabinet blackjack_cabinet(Services services, const std::optional<CasinoSeat>& casino) {
    const auto start = [services, casino] {
        if (casino) {
            start_casino(services, *casino);
        } else {
            start_house(services);
        }
    };
    return {.kind = std::string(blackjack::game_kind),
            .usual = {"Blackjack", "house", start},
            .others = {{"Blackjack at the casino table", "casino",
                        [services] { start_casino(services, {}); }}},
            .resume = [services](SavedGame saved) {
                return resume_sitting(services.console, std::move(saved));
            }};
}

}  // namespace arcade::plain
