#include "app/host/guests/name.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <utf8proc.h>

#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

/// What `ssh HOST` sends for many people who never chose it.
constexpr std::array<std::string_view, 5> machine_names{"root", "pi", "ubuntu", "admin", "user"};

/// Far more than the longest name takes, in any Unicode form.
constexpr std::size_t most_name_bytes = 512;

enum class Kind { letter, mark, digit_or_sign, forbidden };

Kind kind_of(char32_t character) {
    if (character == U'_' || character == U'-' || character == U'.') {
        return Kind::digit_or_sign;
    }
    if (is_invisible(character)) {
        return Kind::forbidden;
    }
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
        case UTF8PROC_CATEGORY_LU:
        case UTF8PROC_CATEGORY_LL:
        case UTF8PROC_CATEGORY_LT:
        case UTF8PROC_CATEGORY_LM:
        case UTF8PROC_CATEGORY_LO:
            return Kind::letter;
        case UTF8PROC_CATEGORY_MN:
        case UTF8PROC_CATEGORY_MC:
            return Kind::mark;
        case UTF8PROC_CATEGORY_ND:
            return Kind::digit_or_sign;
        default:
            return Kind::forbidden;
    }
}

bool is_well_formed(std::string_view name) {
    std::size_t length = 0;
    std::size_t marks_left = 0;
    for (const char32_t character : decode_utf8(name)) {
        const Kind kind = kind_of(character);
        if (kind == Kind::forbidden || (kind == Kind::mark && marks_left == 0)) {
            return false;
        }
        if (kind == Kind::mark) {
            --marks_left;
        } else {
            ++length;
            marks_left = kind == Kind::letter ? most_marks : 0;
        }
    }
    return length >= 1 && length <= Name::longest && !name.starts_with('-');
}

}  // namespace

Name::Name(std::string_view typed) : spelling_(to_nfc(typed)), key_(name_key(typed)) {}

Result<Name> Name::parse(std::string_view typed) {
    if (typed.size() > most_name_bytes || !is_well_formed(to_nfc(typed))) {
        return Error{
            fmt::format("{} cannot be a name. A name is 1 to {} letters, digits, _, - "
                        "or dots, and does not start with -.",
                        quote(typed), longest)};
    }
    if (typed == "NAME") {
        return Error{"NAME stands for a name of your own."};
    }
    Name name(typed);
    if (std::ranges::count(machine_names, name.key_) > 0) {
        return Error{fmt::format("{} is a name that machines give their users.", quote(typed))};
    }
    return name;
}

}  // namespace arcade::host
