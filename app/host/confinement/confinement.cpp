#include "app/host/confinement/confinement.hpp"

#include <vector>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "app/host/confinement/call_filter.hpp"
#include "app/host/confinement/file_access.hpp"
#include "app/host/system/guest_link.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::host {
namespace {

constexpr int lowest_priority = 19;

bool is_confined = false;

/// Memory, time, its own signals, and the descriptors that it has. The names that end in 64 are for
/// 32-bit systems.
void allow_computing(CallFilter& filter) {
    filter.allow({"read",
                  "write",
                  "writev",
                  "sendmsg",
                  "recvmsg",
                  "close",
                  "poll",
                  "ppoll",
                  "ppoll_time64",
                  "pipe",
                  "pipe2",
                  "brk",
                  "munmap",
                  "mremap",
                  "madvise",
                  "futex",
                  "futex_time64",
                  "sched_yield",
                  "clock_gettime",
                  "clock_gettime64",
                  "gettimeofday",
                  "time",
                  "getrandom",
                  "getpid",
                  "gettid",
                  "rt_sigaction",
                  "rt_sigprocmask",
                  "rt_sigreturn",
                  "sigreturn",
                  "sigaltstack",
                  "restart_syscall",
                  "exit",
                  "exit_group"});
    for (const char* const call : {"mmap", "mmap2", "mprotect"}) {
        filter.allow_if(call, 2, {0}, PROT_EXEC);
    }
    filter.allow_if("tgkill", 0, {static_cast<std::uint64_t>(getpid())});
    // Not F_SETOWN, which would have the kernel send signals.
    for (const char* const call : {"fcntl", "fcntl64"}) {
        filter.allow_if(call, 1, {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC});
    }
}

void allow_files(CallFilter& filter) {
    // Landlock checks neither O_TRUNC before its third version, nor an open for ioctls alone.
    filter.allow_if("openat", 2, {O_RDONLY, O_WRONLY, O_RDWR}, O_ACCMODE | O_TRUNC);
    filter.allow({"pread64", "pwrite64",  "lseek",     "_llseek",  "ftruncate",  "ftruncate64",
                  "fsync",   "fdatasync", "fstat",     "fstat64",  "newfstatat", "fstatat64",
                  "statx",   "access",    "faccessat", "readlink", "readlinkat", "mknodat",
                  "unlink",  "unlinkat",  "dup2",      "dup3"});
    for (const char* const call : {"fcntl", "fcntl64"}) {
        filter.allow_if(call, 1, {F_GETLK, F_SETLK, F_OFD_SETLK});
    }
}

void allow_threads(CallFilter& filter) {
    filter.pretend_missing("clone3");
    filter.allow_if("clone", 0, {CLONE_THREAD}, CLONE_THREAD);
    filter.allow({"set_robust_list", "rseq", "sched_getaffinity", "nanosleep", "clock_nanosleep",
                  "clock_nanosleep_time64"});
    filter.allow_with("setpriority", {PRIO_PROCESS, 0, lowest_priority});
}

void allow_terminal(CallFilter& filter) {
    filter.allow_if(
        "ioctl", 1,
        {TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TCSBRK, TIOCGWINSZ, TIOCOUTQ, FIONREAD});
    filter.allow({"select", "pselect6", "pselect6_time64", "timer_create", "timer_gettime",
                  "timer_gettime64", "timer_settime", "timer_settime64", "timer_delete", "getuid",
                  "geteuid", "getgid", "getegid"});
}

void confine(std::span<const AllowedPath> paths, void (*allow_calls)(CallFilter&)) {
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "Privileges cannot be given up");
    allow_only_paths(paths);
    {
        CallFilter filter;
        allow_computing(filter);
        allow_calls(filter);
        filter.install();
    }
    is_confined = true;
    // What built the filter would otherwise stay in memory for every guest.
    malloc_trim(0);
}

}  // namespace

void confine_connection() {
    confine({}, [](CallFilter& filter) {
        filter.allow({"send", "sendto", "recv", "recvfrom", "getsockname", "getsockopt", "shutdown",
                      "signalfd4", "setitimer"});
        filter.allow_if("ioctl", 1, {TCGETS, TIOCSWINSZ, FIONREAD});
    });
}

void confine_arcade(const std::string& host_folder) {
    using enum AllowedPath::Use;
    // They could not be allowed later, if somebody has tidied them away.
    mkdir((host_folder + "/wake").c_str(), S_IRWXU);
    mkdir(bulletin_folder(host_folder).c_str(), S_IRWXU);
    const std::vector<AllowedPath> paths{{host_folder + "/arcade.db", change_file},
                                         {host_folder + "/arcade.db-wal", change_file},
                                         {host_folder + "/arcade.db-shm", change_file},
                                         {search_queue_file(host_folder), change_file},
                                         {host_folder + "/wake", keep_pipes_below},
                                         {host_folder + "/wake-host", change_file},
                                         {bulletin_folder(host_folder)},
                                         {"/dev/null", change_file},
                                         {"/dev/urandom"},
                                         {"/etc/localtime"},
                                         {"/etc/terminfo"},
                                         {"/lib/terminfo"},
                                         {"/usr/share/terminfo"},
                                         {"/usr/lib/locale"},
                                         {"/sys/devices/system/cpu/online"}};
    confine(paths, [](CallFilter& filter) {
        allow_files(filter);
        allow_threads(filter);
        allow_terminal(filter);
    });
}

}  // namespace arcade::host

// LeakSanitizer looks for leaks by tracing the process from another, which is now refused.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage)
extern "C" int __lsan_is_turned_off() {
    return arcade::host::is_confined ? 1 : 0;
}
