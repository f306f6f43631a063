#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/result.hpp"

namespace arcade::host {

/// What `ssh HOST` sends for many people who never chose it.
inline constexpr std::array<std::string_view, 5> machine_names{"root", "pi", "ubuntu", "admin",
                                                               "user"};

/// A guest's name: letters, digits, `_`, `-` and `.` in any script. It is safe on any screen.
class Name {
public:
    /// A letter's combining marks do not count.
    static constexpr std::size_t longest = 20;

    /// Also refuses the names that machines give their users, such as `root`.
    static Result<Name> parse(std::string_view typed);

    /// As it was typed, in Unicode's composed form.
    [[nodiscard]] const std::string& spelling() const { return spelling_; }

private:
    explicit Name(std::string spelling) : spelling_(std::move(spelling)) {}

    std::string spelling_;
};

}  // namespace arcade::host
