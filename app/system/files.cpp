#include "app/system/files.hpp"

#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>

namespace arcade {

void write_all(const Descriptor& file, std::string_view bytes, const std::string& failure) {
    while (!bytes.empty()) {
        bytes.remove_prefix(checked(write(file.get(), bytes.data(), bytes.size()), failure));
    }
}

void sync_to_disk(const std::string& path) {
    const std::string failure = path + " cannot be written";
    const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), failure));
    checked(fsync(file.get()), failure);
}

void write_whole_file(const std::string& path, std::string_view bytes, const std::string& failure) {
    const std::string draft = path + ".new";
    try {
        const Descriptor file(checked(
            open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR),
            failure));
        write_all(file, bytes, failure);
        checked(fsync(file.get()), failure);
        checked(std::rename(draft.c_str(), path.c_str()), failure);
    } catch (const std::system_error&) {
        unlink(draft.c_str());
        throw;
    }
    sync_to_disk(std::filesystem::absolute(path).parent_path());
}

bool has_room(const std::string& folder) {
    constexpr off_t size = 256 * 1024L;
    const std::string path = folder + "/room-test";
    const Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    unlink(path.c_str());
    return posix_fallocate(file.get(), 0, size) == 0;
}

}  // namespace arcade
