#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

// What a backup and a restore share.

namespace arcade::host {

/// The games come before the guests, so that every player in a copy has an account in it.
inline constexpr std::array host_files{"host_key", "arcade.db", "guests.db"};

/// It finds damage that leaves a file well formed, and `b2sum -c` can check it too.
inline constexpr const char* checksum_file = "B2SUMS";

/// A line of that file.
[[nodiscard]] std::string checksum_line(const std::filesystem::path& file);

struct UnusableFile {
    std::string name;
    /// "is empty".
    std::string fault;
};

/// The first that no host could start from. The databases are taken to be free of damage.
[[nodiscard]] std::optional<UnusableFile> find_unusable_file(const std::filesystem::path& folder);

/// Removes a folder that is being filled, with all that is in it, unless it is kept.
class DraftFolder {
public:
    /// One that exists must be empty, and is then only emptied again.
    explicit DraftFolder(std::filesystem::path path);
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder();

    /// Waits until the disk has it all.
    void sync() const;
    void keep() { kept_ = true; }

private:
    std::filesystem::path path_;
    bool made_;
    bool kept_ = false;
};

}  // namespace arcade::host
