#include "ui/terminal/profile.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <string_view>

#include <curses.h>
#include <langinfo.h>
#include <unistd.h>

#include "engine/core/text.hpp"

// term.h would define `lines`, `columns`, `tab` and hundreds more as macros.
extern "C" {
struct term;  // NOLINT(readability-identifier-naming): the name is ncurses's
int setupterm(const char* name, int descriptor, int* error);
term* set_curterm(term* entry);
int del_curterm(term* entry);
}

namespace arcade::terminal {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// ssh may forward the name of a locale that this system lacks.
bool is_utf8_locale(const std::string& name) {
    if (const std::size_t dot = name.find('.'); dot != std::string::npos) {
        const std::string encoding = lower_case(name.substr(dot + 1));
        return encoding.starts_with("utf-8") || encoding.starts_with("utf8");
    }
    return std::setlocale(LC_CTYPE, name.c_str()) != nullptr
               ? nl_langinfo(CODESET) == std::string_view("UTF-8")
               : !name.ends_with("@euro");
}

bool player_reads_utf8() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string_view name = environment(variable); !name.empty()) {
            return is_utf8_locale(std::string(name));
        }
    }
    return false;
}

kit::Glyphs glyphs_of(std::string_view type) {
    const bool is_hardware = type.size() > 2 && type.starts_with("vt") && is_digit(type[2]);
    const bool reads_utf8 = player_reads_utf8();
    // For everyone, since outside UTF-8 ncurses sends `rep`, which some terminals garble.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr || !reads_utf8 || is_hardware ||
        type == "ansi") {
        return kit::Glyphs::ascii;
    }
    return type.starts_with("linux") ? kit::Glyphs::console : kit::Glyphs::unicode;
}

kit::Colours colours_of_current_type() {
    const int count = tigetnum("colors");
    if (count < 8 || !environment("NO_COLOR").empty()) {
        return kit::Colours::none;
    }
    return count < 256 ? kit::Colours::basic : kit::Colours::full;
}

std::optional<Profile> profile_of_current_type(const char* type) {
    if (tigetstr("cup") == nullptr) {
        return std::nullopt;
    }
    return Profile{.type = type,
                   .abilities = {colours_of_current_type(), glyphs_of(type)},
                   .rgb_from = tigetflag("RGB") > 0 ? std::optional(std::max(8, tigetnum("CO")))
                                                    : std::nullopt,
                   .remote = !environment("SSH_CONNECTION").empty()};
}

}  // namespace

std::optional<Profile> probe() {
    const std::string named(environment("TERM"));
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 || named.empty() ||
        named == "dumb" || named == "unknown") {
        return std::nullopt;
    }
    for (const char* type : {named.c_str(), "xterm-256color"}) {
        int error = 0;
        if (setupterm(type, STDOUT_FILENO, &error) == OK) {
            std::optional<Profile> profile = profile_of_current_type(type);
            // The display loads an entry of its own.
            del_curterm(set_curterm(nullptr));
            return profile;
        }
        // The type is known, as one that prints on paper.
        if (error == 1) {
            break;
        }
    }
    return std::nullopt;
}

}  // namespace arcade::terminal
