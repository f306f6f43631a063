#pragma once

#include <csignal>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/e2e/harness/folder.hpp"

namespace arcade::store {

/// While this lives, the process can write to no file beyond that size.
class FullDisk {
public:
    explicit FullDisk(rlim_t size = 0) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit lower{size, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lower);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit limit_{};
};

/// While this lives, the folder is read-only. Root ignores permissions, so it acts as nobody.
class ReadOnlyDisk {
public:
    explicit ReadOnlyDisk(const test::Folder& folder) : folder_(folder), user_(geteuid()) {
        permit(0555, 0444);
        EXPECT_EQ(seteuid(user_ == 0 ? 65534 : user_), 0);
    }
    ReadOnlyDisk(const ReadOnlyDisk&) = delete;
    ReadOnlyDisk& operator=(const ReadOnlyDisk&) = delete;
    ~ReadOnlyDisk() {
        EXPECT_EQ(seteuid(user_), 0);
        permit(0700, 0600);
    }

private:
    void permit(mode_t folder_mode, mode_t file_mode) const {
        chmod(folder_.path().c_str(), folder_mode);
        chmod((folder_ / "arcade.db").c_str(), file_mode);
    }

    const test::Folder& folder_;
    uid_t user_;
};

}  // namespace arcade::store
