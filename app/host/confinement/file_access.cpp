#include "app/host/confinement/file_access.hpp"

#include <cstdint>

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include "app/host/confinement/confinement.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::host {
namespace {

/// All that Landlock's first version knows. The filter refuses what later ones added: truncating by
/// name, most ioctls, the network and signals.
constexpr std::uint64_t every_access = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;

std::uint64_t access_for(AllowedPath::Use use) {
    constexpr std::uint64_t read_and_write =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
    switch (use) {
        case AllowedPath::Use::change_file:
            return read_and_write;
        case AllowedPath::Use::keep_pipes_below:
            return read_and_write | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_REMOVE_FILE;
        default:
            return LANDLOCK_ACCESS_FS_READ_FILE;
    }
}

}  // namespace

bool kernel_has_landlock() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

void allow_only_paths(std::span<const AllowedPath> allowed) {
    if (!kernel_has_landlock()) {
        return;
    }
    const std::string failure = "Landlock cannot be set up";
    const landlock_ruleset_attr handled{.handled_access_fs = every_access};
    const Descriptor rules(static_cast<int>(
        checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), failure)));
    for (const auto& [path, use] : allowed) {
        if (const Descriptor file{open(path.c_str(), O_PATH | O_CLOEXEC)}) {
            const landlock_path_beneath_attr rule{access_for(use), file.get()};
            checked(
                syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
                failure);
        }
    }
    checked(syscall(SYS_landlock_restrict_self, rules.get(), 0), failure);
}

}  // namespace arcade::host
