#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "ui/blackjack/art/table_view.hpp"
#include "ui/blackjack/control/casino_controller.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/services.hpp"

// What the screens of the solo and the shared casino table have in common.

namespace arcade::blackjack {

/// What the coach has to show. It is taken when the cards are at rest, so it gives none away.
struct Coaching {
    /// Empty while cards are moving, or it is being worked out.
    Assessment assessment;
    /// The method's move, in a round that has been assessed, once any indices are ready.
    std::optional<CasinoMove> wanted;
    /// Empty while the player keeps it.
    std::optional<Count> count;
    Tray tray;
    CoachSettings settings;
    Score score;
};

/// The coach's view of the player's choice, which is worked out in the background.
class CoachPanel {
public:
    /// Both outlive it.
    CoachPanel(CasinoController& controller, control::Worker& worker)
        : controller_(controller), worker_(worker), coaching_{.tray = controller.game().tray()} {}

    /// Call it at every update. `still` says whether the cards are at rest.
    void update(bool still);

    void draw(kit::Canvas& canvas, kit::Rect panel) const;
    /// The same in two rows, for a table with no room beside it.
    void draw_strip(kit::Canvas& canvas, kit::Rect strip) const;

    /// Sets the shoe's caption, and the tray for a player who counts, as they were at rest, or they
    /// would tell how many cards are to come.
    void add_shoe(Scene& scene) const;

    /// A correction becomes the alert, and any other comment the remark. Either may hide the
    /// scene's own remark, so any news of a shuffle is given, to go first.
    void add_comment(Scene& scene, std::string_view shuffle, int width) const;

private:
    CasinoController& controller_;
    control::Worker& worker_;
    /// The prompt's number, whether its answer is wanted, and by what method.
    std::optional<std::tuple<int, bool, Method, CountingSystem, int>> assessed_;
    control::Job<Assessment> job_;
    Coaching coaching_;
};

/// The chart, the coach's settings or the rules.
[[nodiscard]] kit::ScreenPtr casino_page(const kit::Services& services,
                                         CasinoController& controller, Page page);

}  // namespace arcade::blackjack
