#pragma once

#include <span>
#include <string>

namespace arcade::host {

struct AllowedPath {
    enum class Use { read, change_file, keep_pipes_below };

    std::string path;
    Use use = Use::read;
};

/// Has Landlock refuse every other file, if the kernel has it. A path that is not there is skipped.
/// What is allowed is the file itself, and not another that takes its name later.
void allow_only_paths(std::span<const AllowedPath> allowed);

}  // namespace arcade::host
