#include "app/host/accounts/secret.hpp"

#include <array>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include "app/host/accounts/unicode_forms.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

std::string symbols_of(std::string_view typed) {
    std::string symbols;
    for (const char c : caseless(typed)) {
        if (c == 'o') {
            symbols += '0';
        } else if (c == 'i' || c == 'l') {
            symbols += '1';
        } else if (is_digit(c) || (c >= 'a' && c <= 'z')) {
            symbols += c;
        }
    }
    return symbols;
}

}  // namespace

void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium cannot start.");
    }
}

std::string new_secret() {
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    constexpr int length = 16;
    constexpr int group = 4;
    start_sodium();
    std::string secret;
    for (int i = 0; i < length; ++i) {
        if (i > 0 && i % group == 0) {
            secret += '-';
        }
        secret += alphabet[randombytes_uniform(alphabet.size())];
    }
    return secret;
}

// A secret is too random to be searched for, so its hash needs neither salt nor slowness.
std::string hash_of_secret(std::string_view typed) {
    start_sodium();
    const std::string symbols = symbols_of(typed);
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(symbols.data()),
                       symbols.size());
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

bool matches_hash(std::string_view typed, std::string_view hash) {
    const std::string given = hash_of_secret(typed);
    return given.size() == hash.size() &&
           sodium_memcmp(given.data(), hash.data(), hash.size()) == 0;
}

}  // namespace arcade::host
