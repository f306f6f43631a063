#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>

namespace arcade::tools {

/// The old file stays whole until the new one is, so a generator can be stopped at any time.
inline void replace_file(const std::string& path, std::span<const std::byte> bytes) {
    const std::string draft = path + ".new";
    std::ofstream file(draft, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) {
        throw std::runtime_error("Cannot write " + draft + ".");
    }
    std::filesystem::rename(draft, path);
}

}  // namespace arcade::tools
