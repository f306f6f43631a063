#pragma once

#include <filesystem>

#include <sys/types.h>

// Under sudo, files of root's in a host's folder would keep that host from starting.

namespace arcade::host {

struct Owner {
    uid_t user = 0;
    gid_t group = 0;
};

/// Who owns the folder, or else the nearest that exists above it. One that is root's counts as its
/// parent's, since an earlier sudo may have made it.
[[nodiscard]] Owner owner_of(const std::filesystem::path& folder);

/// Who last ran a host on that folder, and so owns its files. That can be root, in anybody's
/// folder.
[[nodiscard]] Owner runner_of(const std::filesystem::path& host_folder);

/// While it lives, root writes files as that owner, but can still read any. It does nothing for
/// another user. One may be made inside another.
class ActingAs {
public:
    explicit ActingAs(Owner owner);
    ActingAs(const ActingAs&) = delete;
    ActingAs& operator=(const ActingAs&) = delete;
    ~ActingAs();

private:
    Owner before_;
};

}  // namespace arcade::host
