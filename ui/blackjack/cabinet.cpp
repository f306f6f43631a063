#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/table/fan.hpp"

namespace arcade::blackjack {
namespace {

template <class Game>
Result<kit::ScreenPtr> resume_at(SavedGame saved, kit::Services services) {
    return Session<Game>::resume(std::move(saved)).map([&](Session<Game> session) {
        return play_screen(std::move(session), services);
    });
}

Result<kit::ScreenPtr> resume(SavedGame saved, kit::Services services) {
    const Result<Table> table = table_of(saved.record.options);
    return table && *table == Table::casino ? resume_at<CasinoGame>(std::move(saved), services)
                                            : resume_at<HouseGame>(std::move(saved), services);
}

}  // namespace

void draw_picture(kit::Canvas& canvas, kit::Rect area) {
    constexpr std::array<Card, 2> cards{{{Rank::ace, Suit::spades}, {Rank::king, Suit::hearts}}};
    CardSize size = canvas.look().pixels() ? CardSize::large : CardSize::normal;
    while (size > CardSize::small &&
           !area.size().holds({2 * size_of(size).width - 2, size_of(size).height})) {
        size = smaller(size);
    }
    const kit::Rect place =
        area.inset(1, 0).centred({2 * size_of(size).width + 1, size_of(size).height});
    const Fan fan(place, cards.size(), size);
    const CardArt art;
    canvas.fill(area, "felt");
    for (int i = 0; i < std::ssize(cards); ++i) {
        art.draw(canvas, fan.corner(i), cards[i], size, fan.on_another(i));
    }
}

kit::Cabinet cabinet(kit::Services services) {
    return {.kind = std::string(game_kind),
            .title = title,
            .tagline = "Beat the dealer",
            .picture = draw_picture,
            .set_up = [services] { return set_up_screen(services); },
            .resume = [services](SavedGame saved) { return resume(std::move(saved), services); },
            .replay = replay_screen,
            .statistics = statistics};
}

}  // namespace arcade::blackjack
