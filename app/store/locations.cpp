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

std::string own_home() {
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? "" : user->pw_dir;
}

/// Whether root, as under sudo, would leave files of its own in another user's folder, where
/// they would shut that user out.
bool would_intrude(std::string path) {
    struct stat found{};
    while (geteuid() == 0 && path.starts_with('/')) {
        if (stat(path.c_str(), &found) == 0) {
            return found.st_uid != 0;
        }
        path.erase(path.rfind('/'));
    }
    return false;
}

std::string base_directory(const char* name, const std::string& below_home) {
    const auto below = [&](const std::string& home) {
        return home.empty() ? "" : home + below_home + "/terminal-arcade";
    };
    // The XDG specification has a relative path ignored.
    const std::string base = variable(name);
    const std::string path =
        base.starts_with('/') ? base + "/terminal-arcade" : below(variable("HOME"));
    // SQLite gives its journals the owner of a file that is already there.
    const bool has_data = access((path + "/arcade.db").c_str(), F_OK) == 0;
    return path.empty() || (!has_data && would_intrude(path)) ? below(own_home()) : path;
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
