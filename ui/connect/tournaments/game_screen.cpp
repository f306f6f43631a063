#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/tournaments/screens.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/stack.hpp"

namespace arcade::tournament {
namespace {

/// Long enough to take in how a game ended. The next one's 45 seconds may be running.
constexpr kit::Millis time_on_a_result = 5000;

class GameScreen final : public kit::Screen {
public:
    GameScreen(TournamentController& controller, const Game& game, kit::ScreenPtr match)
        : controller_(controller),
          number_(game.number),
          occasion_(occasion_of(controller.tournament(), game)),
          was_in_play_(game.outcome == Outcome::playing),
          match_(std::move(match)) {}

    [[nodiscard]] kit::Header header(kit::Millis now) const override {
        kit::Header header = match_->header(now);
        header.title = controller_.tournament().title();
        header.detail = occasion_ + ", " + header.detail;
        return header;
    }

    void tick(kit::Millis real_time) override {
        match_->tick(real_time);
        real_time_ = real_time;
        if (was_in_play_ && !leaves_at_ && !is_in_play()) {
            leaves_at_ = real_time + time_on_a_result;
        }
    }

    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return kit::earliest(match_->next_tick_in(), leaves_at_ > real_time_
                                                         ? std::optional(*leaves_at_ - real_time_)
                                                         : std::nullopt);
    }

    kit::Transition update(kit::Millis now) override {
        const bool has_seen_result = leaves_at_ && real_time_ >= *leaves_at_;
        const bool goes_on = controller_.is_called() ? has_seen_result || !leaves_at_
                                                     : has_seen_result && !is_typing();
        if (goes_on) {
            return {.pops = 1, .ends_notice = true};
        }
        kit::Transition next = match_->update(now);
        if (std::string news = kit::notice_of(controller_.take_events()).notice; !news.empty()) {
            next.notice = std::move(news);
            next.notice_is_brief = true;
        }
        return next;
    }

    std::vector<kit::Binding> bindings(kit::Millis now) override {
        std::vector<kit::Binding> table = match_->bindings(now);
        if (!is_in_play() && !is_typing()) {
            std::erase_if(table, [](const kit::Binding& other) { return other.label == "Enter"; });
            table.insert(table.begin(), {{kit::Key::enter},
                                         "Enter",
                                         controller_.is_called() ? "next game" : "standings",
                                         "Go on with the tournament",
                                         [](kit::Key) { return kit::Transition::pop(); },
                                         true});
        }
        return table;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        match_->draw(canvas, area, now);
    }
    void uncover() override { match_->uncover(); }
    void resize(kit::Size area) override { match_->resize(area); }
    void paste(std::string_view text) override { match_->paste(text); }
    [[nodiscard]] kit::Millis animation_end() const override { return match_->animation_end(); }
    [[nodiscard]] kit::Millis next_change(kit::Millis now) const override {
        return match_->next_change(now);
    }
    [[nodiscard]] kit::Millis celebration_end() const override { return match_->celebration_end(); }
    [[nodiscard]] std::string_view help_page() const override { return match_->help_page(); }
    [[nodiscard]] kit::Rect room_for_notices(kit::Rect area) const override {
        return match_->room_for_notices(area);
    }
    [[nodiscard]] kit::Size minimum_size() const override { return match_->minimum_size(); }

private:
    [[nodiscard]] bool is_in_play() const {
        const Game* game = controller_.tournament().game(number_);
        return game != nullptr && game->outcome == Outcome::playing;
    }
    /// While a line of chat has the keys, a screen has no help page.
    [[nodiscard]] bool is_typing() const { return match_->help_page().empty(); }

    TournamentController& controller_;
    int number_;
    std::string occasion_;
    bool was_in_play_;
    kit::ScreenPtr match_;
    kit::Millis real_time_ = 0;
    std::optional<kit::Millis> leaves_at_;
};

}  // namespace

Result<kit::ScreenPtr> game_screen(TournamentController& controller, const Game& game,
                                   const kit::Services& services) {
    return controller.room_of(game).screen(services).map(
        [&](kit::ScreenPtr match) -> kit::ScreenPtr {
            return std::make_unique<GameScreen>(controller, game, std::move(match));
        });
}

}  // namespace arcade::tournament
