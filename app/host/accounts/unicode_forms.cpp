#include "app/host/accounts/unicode_forms.hpp"

#include <stdexcept>

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uspoof.h>

namespace arcade::host {
namespace {

icu::UnicodeString from_utf8(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string to_utf8(const icu::UnicodeString& text, const icu::ErrorCode& status) {
    if (status.isFailure() != 0) {
        throw std::runtime_error(std::string("ICU: ") + status.errorName());
    }
    std::string bytes;
    return text.toUTF8String(bytes);
}

}  // namespace

std::string caseless(std::string_view text) {
    icu::ErrorCode status;
    icu::UnicodeString form = from_utf8(text);
    // Folding turns the mark U+0345 into a letter, so the marks must be put in order before it.
    for (const icu::Normalizer2* const step : {icu::Normalizer2::getNFDInstance(status),
                                               icu::Normalizer2::getNFKCCasefoldInstance(status)}) {
        form = step == nullptr ? form : step->normalize(form, status);
    }
    return to_utf8(form, status);
}

std::string skeleton(std::string_view text) {
    icu::ErrorCode status;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(status));
    icu::UnicodeString form;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, from_utf8(text), form, status);
    return to_utf8(form, status);
}

}  // namespace arcade::host
