#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"
#include "ui/dice/screens.hpp"
#include "ui/dice/table.hpp"
#include "ui/kit/replay.hpp"

namespace arcade::dice {
namespace {

class ReplayScreen final : public kit::Replay {
public:
    explicit ReplayScreen(Game game)
        : Replay(title, "roll", static_cast<int>(game.rounds().size())), game_(std::move(game)) {}

    [[nodiscard]] kit::Header header(kit::Millis now) const override {
        kit::Header header = Replay::header(now);
        header.detail = "Pool " + to_string(table().pool());
        return header;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_table(canvas, area, table());
    }

private:
    [[nodiscard]] Table table() const {
        const auto rounds = std::span(game_.rounds()).first(step());
        if (rounds.empty()) {
            return {game_.options().pool};
        }
        const auto [bet, call] = rounds.back().wager;
        return {game_.options().pool, rounds, roll_time, call, to_string(bet)};
    }

    Game game_;
};

std::vector<kit::Figure> statistics(const std::vector<Totals>& categories) {
    const Totals& totals = categories.front();
    const auto [staked, won, expected] = Takings::in(totals.sums);
    std::vector<kit::Figure> figures{
        {counted(lookup(totals.sums, "rolls"), "roll") + " in " + counted(totals.games, "game")}};
    kit::append(figures, kit::record_figures(totals));
    kit::append(figures, {{"Best pool", to_string(best_pool_in(totals.peaks))},
                          {},
                          {"Against the odds"},
                          {"Staked", to_string(staked)}});
    kit::append(
        figures,
        kit::gain_figures({{"Winnings", won}, {"Expected", expected}, {"Luck", won - expected}}));
    return figures;
}

}  // namespace

kit::Cabinet cabinet(kit::Services services) {
    return {.kind = std::string(Game::kind),
            .title = title,
            .tagline = "Call the dice",
            .picture = draw_picture,
            .set_up = [services] { return set_up_screen(services); },
            .resume =
                [services](SavedGame saved) {
                    return Session<Game>::resume(std::move(saved)).map([&](Session<Game> session) {
                        return play_screen(std::move(session), services);
                    });
                },
            .replay =
                [](const Record& record) {
                    return replay<Game>(record).map([](Game game) -> kit::ScreenPtr {
                        return std::make_unique<ReplayScreen>(std::move(game));
                    });
                },
            .statistics = statistics};
}

}  // namespace arcade::dice
