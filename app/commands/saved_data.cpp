#include "app/commands/saved_data.hpp"

#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/unicode.hpp"

namespace arcade::app {

std::string player_named(const Arguments& arguments) {
    return arguments.text("--player").value_or(store::login_name());
}

store::Store open_store(const Arguments& arguments, const Streams& streams,
                        store::Purpose purpose) {
    const auto show_progress = [&streams](int percent) {
        const bool own_line = percent == 100 || !streams.err_is_terminal;
        streams.err << fmt::format("Upgrading the saved games: {}%{}", percent,
                                   own_line ? '\n' : '\r')
                    << std::flush;
    };
    return {store::directories(arguments.text("--data-dir")).data,
            player_named(arguments),
            {.purpose = purpose, .upgrading = show_progress}};
}

void UnsavedPreferences::try_to_save() {
    if (saved_.warning().empty()) {
        saved_.file()->set_wait({});
        saved_.remember_all(changes_);
    }
}

void check_read(const store::Store& store, std::string_view what) {
    if (const std::string warning = store.warning(); !warning.empty()) {
        throw std::runtime_error(fmt::format("The {} cannot be read: {}", what, warning));
    }
}

std::optional<std::string> padded(std::string_view text, int cells) {
    const int spare = cells - width_of(text);
    return spare < 0 ? std::nullopt : std::optional(std::string(text).append(spare, ' '));
}

std::string json_text(const nlohmann::ordered_json& value, int indent) {
    return value.dump(indent, ' ', true, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace arcade::app
