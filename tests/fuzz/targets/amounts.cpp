// The input is an amount as somebody typed it.

#include "engine/core/money.hpp"
#include "tests/fuzz/check.hpp"

namespace arcade::fuzz {
namespace {

/// The digits alone, without zeros at either end.
std::string significant_digits(std::string text) {
    std::erase_if(text, [](char c) { return !is_digit(c); });
    text.erase(text.find_last_not_of('0') + 1);
    return text.erase(0, text.find_first_not_of('0'));
}

void check_amount(const std::string& typed) {
    const Result<Money> amount = parse_money(typed);
    check(agree(amount, parse_money(" " + typed + "\r")), "surrounding space makes no difference");
    check(static_cast<bool>(parse_pool(typed)) == (amount && *amount > Money{}),
          "a pool is any amount above nothing");
    if (!amount) {
        check_refusal(amount.error());
        return;
    }
    check(*amount <= largest_amount && -*amount <= largest_amount, "an amount is within the limit");
    check(significant_digits(typed) == significant_digits(to_string(*amount)),
          "no digit is lost or invented");
    check(agree(amount, parse_money(to_string(*amount))), "an amount reads back");
    check(agree(amount, parse_money(to_signed_string(*amount))), "a signed amount reads back");
}

}  // namespace
}  // namespace arcade::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::check_amount(std::string(arcade::fuzz::text_of(data, size)));
    return 0;
}
