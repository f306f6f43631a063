#include "app/host/ssh/environment.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

constexpr std::size_t longest_value = 64;

/// The first that is set decides.
constexpr std::array<std::string_view, 3> locale_variables{"LC_ALL", "LC_CTYPE", "LANG"};

bool is_terminal_character(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           std::string_view("._+-").find(c) != std::string_view::npos;
}

}  // namespace

void Environment::set_terminal(std::string_view type) {
    if (type.empty()) {
        terminal_ = "dumb";
    } else if (type.size() <= longest_value && std::ranges::all_of(type, is_terminal_character)) {
        terminal_ = type;
    } else {
        terminal_ = "xterm";
    }
}

bool Environment::offer(std::string_view name, std::string_view value) {
    if (std::ranges::count(locale_variables, name) == 0 && name != "NO_COLOR" &&
        name != "COLORTERM") {
        return false;
    }
    offered_[std::string(name)] = lower_case(value.substr(0, longest_value));
    return true;
}

std::vector<std::string> Environment::variables() const {
    std::vector<std::string> all{reads_utf8() ? "LANG=C.UTF-8" : "LANG=C"};
    if (terminal_) {
        all.push_back("TERM=" + *terminal_);
    }
    if (!offered("NO_COLOR").empty()) {
        all.emplace_back("NO_COLOR=1");
    }
    if (offered("COLORTERM") == "truecolor" || offered("COLORTERM") == "24bit") {
        all.emplace_back("COLORTERM=truecolor");
    }
    return all;
}

std::string Environment::offered(std::string_view name) const {
    const auto found = offered_.find(name);
    return found == offered_.end() ? "" : found->second;
}

/// Unless the client says otherwise: PuTTY sends no locale, and en_IN is UTF-8 without saying so.
bool Environment::reads_utf8() const {
    for (const std::string_view variable : locale_variables) {
        if (const std::string locale = offered(variable); !locale.empty()) {
            const auto has = [&](const char* part) {
                return locale.find(part) != std::string::npos;
            };
            return has("utf-8") || has("utf8") ||
                   (locale != "c" && locale != "posix" && !has(".") && !has("@euro"));
        }
    }
    return true;
}

}  // namespace arcade::host
