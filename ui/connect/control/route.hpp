#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/connect/control/controller.hpp"
#include "ui/connect/control/study.hpp"

namespace arcade::connect {

/// The route's page: today's steps, and each stage's.
class RouteController final : public Controller {
public:
    struct Item {
        RouteStep step;
        StepText text;
        bool done = false;
    };

    /// Today, or one stage.
    struct Section {
        std::optional<Level> stage;
        std::string title;
        /// "you are here", "beaten", "2 of 4".
        std::string note;
        std::vector<Item> items;
        /// The index of the first item that is still to do, or else of the last.
        int next = 0;
    };

    explicit RouteController(Services services);

    [[nodiscard]] const Route& route() const { return route_; }
    /// Today, and then the stages from the first.
    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    /// "Stage 3 of 10".
    [[nodiscard]] std::string standing() const;

    control::Actions actions() override;
    Status take(const RouteStep& step);
    /// The next of today's steps. It is refused once all are done.
    Status take_todays_next();
    /// Takes in what the player has done since.
    void refresh();

private:
    void list_sections();
    [[nodiscard]] Section section_of(std::optional<Level> stage) const;
    Status play(Level rung, GameStart start);
    Status review_last_game();

    Route route_;
    std::vector<Section> sections_;
};

}  // namespace arcade::connect
