#include "app/host/accounts/name.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "app/host/accounts/unicode_forms.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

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
    const std::uint32_t category = U_GET_GC_MASK(static_cast<UChar32>(character));
    if ((category & U_GC_L_MASK) != 0) {
        return Kind::letter;
    }
    if ((category & (U_GC_MN_MASK | U_GC_MC_MASK)) != 0) {
        return Kind::mark;
    }
    return category == U_GC_ND_MASK ? Kind::digit_or_sign : Kind::forbidden;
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
    if (std::ranges::count(machine_names, caseless(typed)) > 0) {
        return Error{fmt::format("{} is a name that machines give their users.", quote(typed))};
    }
    return Name(to_nfc(typed));
}

}  // namespace arcade::host
