#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ui/control/controller.hpp"
#include "ui/lobby/lobby_items.hpp"

namespace arcade::hosted {

/// The lobby, in which the others see the guest for as long as this lasts.
class LobbyController final : public control::Controller {
public:
    /// The item that an action is meant for, from what was typed after its word. A screen has a
    /// selection instead.
    using ItemFinder = std::function<Result<LobbyItem>(std::string_view)>;

    LobbyController(Context& context, ItemFinder find_item);

    /// Reads the lobby again if there is news, and returns whether there was.
    bool refresh();
    [[nodiscard]] const std::vector<LobbyItem>& items() const { return items_; }

    control::Actions actions() override;
    Status open(std::string_view item);
    /// Where the last action has led, if anywhere.
    [[nodiscard]] std::optional<Activity> take_destination() {
        return std::exchange(destination_, std::nullopt);
    }

private:
    Status go_to(const Result<Activity>& activity);
    Status call_off(std::string_view item);

    Context& context_;
    ItemFinder find_item_;
    std::unique_ptr<Presence> presence_;
    NewsCheck news_;
    std::vector<LobbyItem> items_;
    std::optional<Activity> destination_;
};

}  // namespace arcade::hosted
