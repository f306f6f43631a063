#include "app/host/system/programs.hpp"

#include <algorithm>
#include <filesystem>

#include <sys/resource.h>

#include "app/host/system/descriptor.hpp"

namespace arcade::host {

std::string helper_program(std::string_view name) {
    const std::filesystem::path here =
        std::filesystem::read_symlink("/proc/self/exe").parent_path();
    std::string path = here / name;
    if (!std::filesystem::exists(path)) {
        path = (here / "../libexec/terminal-arcade" / name).lexically_normal();
    }
    checked(access(path.c_str(), X_OK), "Hosting needs the program " + path);
    return path;
}

std::vector<char*> exec_array(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& one) { return one.data(); });
    return pointers;
}

void raise_descriptor_limit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace arcade::host
