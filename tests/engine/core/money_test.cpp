#include "engine/core/money.hpp"

#include <limits>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace arcade {
namespace {

/// The amount as it would be shown, or the refusal.
std::string reading_of(std::string_view typed) {
    const Result<Money> amount = parse_money(typed);
    return amount ? to_string(*amount) : amount.error().message;
}

void expect_refusals(std::initializer_list<const char*> amounts, std::string_view reason) {
    for (const char* typed : amounts) {
        EXPECT_NE(reading_of(typed).find(reason), std::string::npos)
            << typed << " gave " << reading_of(typed);
    }
}

TEST(Money, IsWrittenAsPeopleReadIt) {
    EXPECT_EQ(to_string(Money{}), "$0");
    EXPECT_EQ(to_string(Money::dollars(140)), "$140");
    EXPECT_EQ(to_string(Money::from_cents(750)), "$7.50");
    EXPECT_EQ(to_string(Money::from_cents(-5)), "-$0.05");
    EXPECT_EQ(to_string(Money::dollars(1000)), "$1,000");
    EXPECT_EQ(to_signed_string(Money::dollars(40)), "+$40");
    EXPECT_EQ(to_signed_string(Money::dollars(-40)), "-$40");
    EXPECT_EQ(to_signed_string(Money{}), "$0");
}

TEST(Money, IsReadAsPeopleTypeIt) {
    const std::initializer_list<std::pair<const char*, const char*>> amounts = {
        {"20", "$20"},
        {" 20 ", "$20"},
        {"$20", "$20"},
        {"$ 20", "$20"},
        {"20$", "$20"},
        {"+20", "$20"},
        {"020", "$20"},
        {"20.", "$20"},
        {".5", "$0.50"},
        {"0.500", "$0.50"},
        {"20.5", "$20.50"},
        {"20.50", "$20.50"},
        {"20,50", "$20.50"},
        {"1,000", "$1,000"},
        {"1 000", "$1,000"},
        {"1\u202f000", "$1,000"},
        {"1'000", "$1,000"},
        {"1,000.50", "$1,000.50"},
        {"1.000,50", "$1,000.50"},
        {"1 000,50", "$1,000.50"},
        {"1.000.000", "$1,000,000"},
        {"1,000,000,000", "$1,000,000,000"},
        {"0", "$0"},
        {"-5", "-$5"},
        {"-$5", "-$5"},
        {"$-5", "-$5"}};
    for (const auto& [typed, meant] : amounts) {
        EXPECT_EQ(reading_of(typed), meant) << typed;
    }
}

TEST(Money, APointBeforeThreeDigitsIsUnclear) {
    expect_refusals({"1.000", "$20.500", "999.999"}, "cents or thousands");
}

TEST(Money, TextIsNotAnAmount) {
    expect_refusals({"ten", "1e3", "nan", "inf", "0x10", "$", "-", ".", "--5", "$$5", "5-", "1 0",
                     "1,00,000", "1.2.3", "1,,000", "20 dollars", "\xff"},
                    "is not an amount");
    expect_refusals({"", "  "}, "Type an amount");
}

TEST(Money, AMisplacedThousandsCommaIsNotTakenForCents) {
    expect_refusals({"1000,000", "1 000,000", "2500,500", "10,0000", "1,00000"},
                    "is not an amount");
}

TEST(Money, FractionsOfACentAreRefused) {
    expect_refusals({"0.001", "1.2345", "1,000.505"}, "fraction of a cent");
}

TEST(Money, AmountsAboveTheLimitAreRefused) {
    expect_refusals({"1000000000.01", "1,000,000,001", "99999999999999999999999999"},
                    "limit of $1,000,000,000");
}

RC_GTEST_PROP(Money, ReadsBackWhatItWrites, ()) {
    const std::int64_t limit = largest_amount.cents();
    const Money amount = Money::from_cents(*rc::gen::inRange(-limit, limit + 1));
    RC_ASSERT(parse_money(to_string(amount))->cents() == amount.cents());
}

TEST(Money, ArithmeticStopsInsteadOfOverflowing) {
    const Money most = Money::from_cents(std::numeric_limits<std::int64_t>::max());
    EXPECT_EQ(most + most, most);
    EXPECT_EQ(-most - most, -most);
    EXPECT_EQ(most * 4, most);
    EXPECT_EQ(most * 1000, most);
    EXPECT_EQ(most * -1000, -most);
    EXPECT_EQ(-most * -1000, most);
    EXPECT_EQ(Money::from_cents(std::numeric_limits<std::int64_t>::min()), -most);
    EXPECT_EQ(to_string(-most), "-$10,000,000,000,000,000");
}

TEST(Money, DivisionDropsFractionsOfACent) {
    EXPECT_EQ(Money::from_cents(15) / 2, Money::from_cents(7));
}

TEST(Money, APoolIsMoreThanNothing) {
    EXPECT_TRUE(parse_pool("0.01"));
    EXPECT_FALSE(parse_pool("0"));
    EXPECT_FALSE(parse_pool("-1"));
}

TEST(Money, ARefusedBetSaysWhatThePoolHolds) {
    const Money pool = Money::dollars(100);
    EXPECT_TRUE(check_bet(pool, pool));
    EXPECT_EQ(check_bet(Money::from_cents(10'001), pool).error().message,
              "You cannot bet $100.01. You have $100.");
    EXPECT_EQ(check_bet(-pool, pool).error().message, "A bet cannot be negative. You have $100.");
    EXPECT_FALSE(check_bet(largest_amount * 2, largest_amount * 3));
}

}  // namespace
}  // namespace arcade
