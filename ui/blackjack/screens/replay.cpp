#include "ui/kit/replay.hpp"

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "ui/blackjack/screens/scenes.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

struct Snapshot {
    Scene scene;
    /// For the header.
    std::string progress;
    /// Where the buttons were.
    std::string move;
};

Snapshot snapshot_of(const HouseGame& game, const std::optional<HouseMove>& move) {
    return {scene_of(game), game.headline(), move ? in_words(*move) : ""};
}

Snapshot snapshot_of(const CasinoGame& game, const std::optional<CasinoMove>& move) {
    Snapshot snapshot{scene_of(game), "Chips " + to_string(game.chips()),
                      move ? in_words(*move) : ""};
    if (move) {
        snapshot.scene.alert = criticism(*move, game.bet());
        const std::string said = remark(*move);
        snapshot.scene.remark = said.empty() ? snapshot.scene.remark : said;
    }
    return snapshot;
}

class ReplayScreen final : public kit::Replay {
public:
    ReplayScreen(Record record, std::vector<Snapshot> snapshots)
        : Replay(title, "move", static_cast<int>(snapshots.size()) - 1),
          record_(std::move(record)),
          snapshots_(std::move(snapshots)) {}

    [[nodiscard]] kit::Header header(kit::Millis now) const override {
        kit::Header header = Replay::header(now);
        header.detail = snapshots_[step()].progress;
        return header;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const auto& [scene, progress, move] = snapshots_[step()];
        const TableLayout layout(area, canvas.appearance());
        canvas.fill(area, "felt");
        draw_table(canvas, layout, art_, scene);
        canvas.rest_cursor(canvas.line(layout.buttons.centred({layout.buttons.width, 1}), move,
                                       "felt.text", kit::Align::centre));
    }

private:
    std::vector<kit::Binding> actions() override {
        if (!check_table(record_.options, Table::casino)) {
            return {};
        }
        return {{{kit::Key::enter, kit::key('m')},
                 "Enter",
                 "mistakes",
                 "Go through this sitting's mistakes",
                 [this](kit::Key) { return kit::Transition::open(review_screen(record_)); }}};
    }

    Record record_;
    std::vector<Snapshot> snapshots_;
    TableArt art_;
};

template <class Game>
Result<kit::ScreenPtr> replay_of(const Record& record) {
    std::vector<Snapshot> snapshots;
    const Result<Game> replayed = replay<Game>(record, [&](const Game& game) {
        std::optional<typename Game::Move> move;
        if (!snapshots.empty()) {
            move = *Game::decode_move(record.moves[snapshots.size() - 1]);
        }
        snapshots.push_back(snapshot_of(game, move));
    });
    if (!replayed) {
        return replayed.error();
    }
    return {std::make_unique<ReplayScreen>(record, std::move(snapshots))};
}

}  // namespace

Result<kit::ScreenPtr> replay_screen(const Record& record) {
    const Result<Table> table = table_of(record.options);
    return table && *table == Table::casino ? replay_of<CasinoGame>(record)
                                            : replay_of<HouseGame>(record);
}

}  // namespace arcade::blackjack
