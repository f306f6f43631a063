#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "app/commands/command.hpp"
#include "app/store/store.hpp"

// What the commands that open a player's saved data share.

namespace arcade::app {

/// --player, or else the login name.
[[nodiscard]] std::string player_named(const Arguments& arguments);

/// That player's data. An old file's upgrade shows its progress on `streams.err`.
[[nodiscard]] store::Store open_store(const Arguments& arguments, const Streams& streams,
                                      store::Purpose purpose);

/// Lets a command that only reads bring the ratings and trophies up to date, in memory.
class UnsavedPreferences final : public Preferences {
public:
    explicit UnsavedPreferences(store::Store& saved) : saved_(saved) {}

    Fields recall(std::string_view name) override {
        return overlaid(saved_.recall(name), lookup(changes_, name));
    }
    void remember(std::string_view name, const Fields& fields) override {
        Fields& changed = changes_[std::string(name)];
        changed = overlaid(std::move(changed), fields);
    }

    /// So that long work is done only once. It waits for no lock, and leaves a damaged file alone.
    void try_to_save();

private:
    store::Store& saved_;
    store::NamedFields changes_;
};

/// Throws if the store could not read `what`.
void check_read(const store::Store& store, std::string_view what);

/// With spaces after it, to fill that many of a terminal's cells. Nothing if it needs more.
[[nodiscard]] std::optional<std::string> padded(std::string_view text, int cells);

/// Pure ASCII, so that no character of a name can act on a terminal.
[[nodiscard]] std::string json_text(const nlohmann::ordered_json& value, int indent = 2);

}  // namespace arcade::app
