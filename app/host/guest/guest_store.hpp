#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/host/hub/file_hub.hpp"
#include "app/store/store.hpp"

namespace arcade::app {

/// A guest's own games and settings, in the host's file. It holds their solo games to the limits,
/// and tells the others which game they are in.
class GuestStore final : public store::Store {
public:
    GuestStore(const std::string& host_folder, const std::string& player,
               hosted::FindPlayer find_player,
               hosted::SteadyClock steady = hosted::system_steady_clock);

    [[nodiscard]] hosted::FileHub& hub() { return hub_; }

    std::unique_ptr<Journal> begin(const Record& record, const Summary& summary) override;
    Result<SavedGame> open(GameId id) override;
    void remember(std::string_view name, const Fields& fields) override;

    /// From a game's kind.
    std::function<std::string(const std::string&)> title_of = std::identity();
    /// Runs after a preference has changed, as when a puzzle is solved.
    std::function<void()> after_remembering = [] {};

private:
    [[nodiscard]] std::unique_ptr<Journal> watched(std::unique_ptr<Journal> journal,
                                                   const std::string& kind);

    hosted::FileHub hub_;
};

}  // namespace arcade::app
