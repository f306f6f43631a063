#include "app/host/backup/folder_owner.hpp"

#include <array>

#include <linux/capability.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace arcade::host {
namespace {

/// Returns who it was before.
Owner use_files_as(Owner owner) {
    if (geteuid() != 0) {
        return owner;
    }
    const Owner before{static_cast<uid_t>(setfsuid(owner.user)),
                       static_cast<gid_t>(setfsgid(owner.group))};
    // systemd keeps a service's folder below one that only root can pass through.
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> capabilities{};
    if (syscall(SYS_capget, &header, capabilities.data()) == 0) {
        capabilities[0].effective |= capabilities[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
        syscall(SYS_capset, &header, capabilities.data());
    }
    return before;
}

}  // namespace

Owner owner_of(const std::filesystem::path& folder) {
    std::filesystem::path path =
        std::filesystem::weakly_canonical(std::filesystem::absolute(folder));
    struct stat found{};
    if (stat(path.c_str(), &found) != 0 || found.st_uid == 0) {
        do {
            path = path.parent_path();
        } while (stat(path.c_str(), &found) != 0 && path.has_relative_path());
    }
    return {found.st_uid, found.st_gid};
}

Owner runner_of(const std::filesystem::path& host_folder) {
    // Each start makes this pipe afresh.
    struct stat found{};
    if (lstat((host_folder / "notify").c_str(), &found) == 0 ||
        stat(host_folder.c_str(), &found) == 0) {
        return {found.st_uid, found.st_gid};
    }
    return owner_of(host_folder);
}

ActingAs::ActingAs(Owner owner) : before_(use_files_as(owner)) {}

ActingAs::~ActingAs() {
    use_files_as(before_);
}

}  // namespace arcade::host
