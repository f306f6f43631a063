#include "ui/kit/replay.hpp"

#include "ui/dice/screens/screens.hpp"
#include "ui/dice/screens/table.hpp"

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

}  // namespace

Result<kit::ScreenPtr> replay_screen(const Record& record, const kit::Services& /*services*/) {
    return replay<Game>(record).map([](Game game) -> kit::ScreenPtr {
        return std::make_unique<ReplayScreen>(std::move(game));
    });
}

}  // namespace arcade::dice
