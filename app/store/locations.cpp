#include "app/store/locations.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arcade::store {
namespace {

std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string home_directory() {
    if (std::string home = variable("HOME"); !home.empty()) {
        return home;
    }
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? "" : user->pw_dir;
}

std::string base_directory(const char* name, const char* below_home) {
    // The XDG specification has a relative path ignored.
    if (const std::string base = variable(name); base.starts_with('/')) {
        return base + "/terminal-arcade";
    }
    const std::string home = home_directory();
    return home.empty() ? "" : home + below_home + "/terminal-arcade";
}

}  // namespace

Directories directories(const std::optional<std::string>& chosen) {
    if (chosen) {
        return {*chosen, *chosen};
    }
    return {base_directory("XDG_DATA_HOME", "/.local/share"),
            base_directory("XDG_STATE_HOME", "/.local/state")};
}

Status make_directory(const std::string& path) {
    const auto made = [&] { return mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST; };
    if (made()) {
        return {};
    }
    if (const std::size_t slash = path.rfind('/'); errno == ENOENT && slash != std::string::npos) {
        if (Status parent = make_directory(path.substr(0, slash)); !parent || made()) {
            return parent;
        }
    }
    return Error{std::strerror(errno)};
}

std::string login_name() {
    // The environment comes first because the user database may be across a network.
    for (const char* const name : {"LOGNAME", "USER"}) {
        if (std::string login = variable(name); !login.empty()) {
            return login;
        }
    }
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? "player" : user->pw_name;
}

}  // namespace arcade::store
