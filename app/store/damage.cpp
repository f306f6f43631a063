#include "app/store/damage.hpp"

#include <cerrno>
#include <cstdio>

#include <SQLiteCpp/Exception.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arcade::store {

bool is_damage(const SQLite::Exception& failure) {
    return failure.getErrorCode() == SQLITE_CORRUPT || failure.getErrorCode() == SQLITE_NOTADB;
}

std::optional<std::string> set_aside(const std::string& path) {
    for (int number = 1;; ++number) {
        std::string suffix = ".damaged-" + std::to_string(number);
        const std::string target = path + suffix;
        // Claiming the name first keeps `rename` from replacing an earlier damaged file.
        const int claim = ::open(target.c_str(), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        if (claim < 0 && errno == EEXIST) {
            continue;
        }
        if (claim < 0) {
            return std::nullopt;
        }
        close(claim);
        for (const char* const companion : {"-journal", "-wal", "-shm"}) {
            std::rename((path + companion).c_str(), (target + companion).c_str());
        }
        if (std::rename(path.c_str(), target.c_str()) != 0) {
            unlink(target.c_str());
            return std::nullopt;
        }
        return suffix;
    }
}

}  // namespace arcade::store
