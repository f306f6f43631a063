#include "app/host/system/shared_mark.hpp"

#include <fcntl.h>

namespace arcade::host {
namespace {

/// SQLite's "dead man's switch". Every version must agree on its place, just after the index's
/// eight other locks.
struct flock in_use_mark(short type) {
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = 128, .l_len = 1};
}

}  // namespace

Descriptor make_shared_mark(const std::string& host_folder) {
    const std::string path = host_folder + "/arcade.db-shm";
    Descriptor index(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), path + " cannot be read"));
    // Unlike SQLite's, this kind of lock belongs to the open file, and so to all who inherit that.
    struct flock mark = in_use_mark(F_RDLCK);
    checked(fcntl(index.get(), F_OFD_SETLK, &mark), path + " cannot be locked");
    return index;
}

void rely_on_shared_mark() {
    // It releases this process's lock, through whichever descriptor that was taken.
    struct flock mark = in_use_mark(F_UNLCK);
    fcntl(shared_mark_descriptor, F_SETLK, &mark);
}

}  // namespace arcade::host
