#include "app/cli/stored_players.hpp"

#include "app/commands/saved_data.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {

kit::Settings settings_for(const Arguments& arguments, store::Store& store,
                           const std::string& player) {
    kit::Settings settings = kit::Settings::decode(store.recall(kit::Settings::preference));
    // The games say "You", and not a login name that nobody chose for them.
    if (settings.name.empty() && (arguments.has("--player") || player != player_named(arguments))) {
        settings.name = printable(trim(player));
    }
    settings.theme = arguments.text("--theme").value_or(settings.theme);
    settings.ascii = settings.ascii || arguments.has("--ascii");
    settings.colour = settings.colour && !arguments.has("--no-color");
    settings.pace = arguments.has("--no-animation") ? kit::Pace::none : settings.pace;
    return settings;
}

std::vector<KnownPlayer> StoredPlayers::all() {
    store::NamedFields settings = launch_.store.recall_for_all(kit::Settings::preference);
    // Whoever started the arcade may have stored nothing yet, and must have a way back.
    settings.try_emplace(player_named(arguments_));
    settings.try_emplace(launch_.catalogue.player);
    std::vector<KnownPlayer> players;
    for (const auto& [key, fields] : settings) {
        players.insert(key == launch_.catalogue.player ? players.begin() : players.end(),
                       {key, kit::Settings::decode(fields).name});
    }
    return players;
}

Status StoredPlayers::switch_to(const std::string& key) {
    if (key == launch_.catalogue.player) {
        return {};
    }
    Status changed = launch_.store.change_player(key);
    if (changed) {
        launch_.catalogue.player = key;
        launch_.settings = settings_for(arguments_, launch_.store, key);
    }
    return changed;
}

/// They sit at the same terminal, so they start with the look that was chosen for it.
Status StoredPlayers::create(const std::string& name) {
    const Fields look = launch_.store.recall(kit::Settings::preference);
    // Without the file, the name cannot be known to be free.
    if (!launch_.store.file()->problem().empty()) {
        return Error{launch_.store.warning()};
    }
    Status switched = switch_to(name);
    if (switched) {
        launch_.store.remember(kit::Settings::preference, overlaid(look, {{"name", name}}));
        launch_.settings = settings_for(arguments_, launch_.store, name);
    }
    return switched;
}

}  // namespace arcade::app
