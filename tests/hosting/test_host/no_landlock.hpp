#pragma once

#include <cerrno>
#include <stdexcept>

#include <seccomp.h>

namespace arcade::test {

/// From now on this process and its children seem to run on a kernel without it.
inline void hide_landlock() {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    const bool hidden =
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(ENOSYS),
                               seccomp_syscall_resolve_name("landlock_create_ruleset"), 0,
                               nullptr) == 0 &&
        seccomp_load(filter) == 0;
    seccomp_release(filter);
    if (!hidden) {
        throw std::runtime_error("Landlock cannot be hidden.");
    }
}

}  // namespace arcade::test
