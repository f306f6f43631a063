#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/log.hpp"
#include "app/commands/command.hpp"
#include "app/store/store.hpp"
#include "app/system/date.hpp"
#include "ui/catalogue/catalogue.hpp"
#include "ui/terminal/profile.hpp"

namespace arcade::app {

/// What a run as the guest of a hosted arcade adds.
struct HostLink {
    /// Readable when there is news, until `take_news` is called.
    int descriptor = -1;
    std::function<void()> take_news;
    /// A line to keep in view on the full screen, or nothing.
    std::function<std::string()> banner;
    /// Those that have come since the last call.
    std::function<std::vector<std::string>()> take_announcements;
    /// Runs all of line mode, and tells of what waits for the guest meanwhile.
    std::function<void(lines::Console&, const std::function<void()>&)> with_notices;
    control::WorkQueue queue;
    /// Whether the host has so many moves to show that animations should have fewer frames.
    std::function<bool()> is_busy;
};

/// One run of the arcade: what both front ends start from.
struct Launch {
    Catalogue catalogue;
    store::Store& store;
    Log& log;
    SeedSequence seeds;
    bool seed_was_given = false;
    kit::Settings settings;
    /// Of the game that the command line names, if any.
    std::string kind;
    /// Line mode draws nothing.
    bool words = false;
    bool by_row_and_column = false;
    /// What opens at once. Without them, the home screen or the menu does.
    std::function<Result<kit::ScreenPtr>(const kit::Services&)> first_screen;
    Dialogue first_dialogue;
    std::optional<HostLink> host;

    [[nodiscard]] control::Services services(control::Worker& worker) {
        control::Services lent{
            store, store, seeds, worker, [this] { return settings.name; }, seed_was_given};
        lent.today = today;
        if (host) {
            lent.queue = host->queue;
        } else {
            lent.threads = all_cores();
        }
        return lent;
    }
};

ExitStatus play_full_screen(Launch& launch, terminal::Profile profile);
ExitStatus play_line_mode(Launch& launch, const Streams& streams);

}  // namespace arcade::app
