#include "ui/kit/amount_entry.hpp"

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

/// Room for "1,000,000,000.00" and a little more, so that too much is refused and not cut.
constexpr std::size_t longest_amount = 18;

}  // namespace

std::vector<Key> AmountEntry::typing_keys() const {
    std::vector<Key> accepted = keys("0123456789.,$-");
    accepted.push_back(Key::backspace);
    if (typing()) {
        accepted.push_back(Key::space);
    }
    return accepted;
}

void AmountEntry::type(Key pressed) {
    if (pressed == Key::backspace) {
        std::u32string characters = decode_utf8(text().substr(1));
        // A comma that only grouped thousands would come to mark cents.
        if (!typed_) {
            std::erase(characters, U',');
        }
        typed_ = encode_utf8(characters.substr(0, characters.size() - 1));
        return;
    }
    typed_ = typed_.value_or("");
    if (pressed != key('$') && typed_->size() < longest_amount) {
        *typed_ += static_cast<char>(character_of(pressed));
    }
}

void AmountEntry::paste(std::string_view text) {
    if (const Result<Money> amount = parse_money(text); amount && *amount > Money{}) {
        set(*amount);
    } else {
        typed_ = printable(trim(text).substr(0, longest_amount)) +
                 (trim(text).size() > longest_amount ? "…" : "");
    }
}

void AmountEntry::step(int direction, Money step, Money most) {
    const Result<Money> current = value();
    const std::int64_t cents = (current ? *current : amount_).cents();
    const std::int64_t steps =
        direction > 0 ? cents / step.cents() + 1 : (cents - 1) / step.cents();
    set(std::min({std::max(Money::from_cents(steps * step.cents()), step), most, largest_amount}));
}

void AmountEntry::set(Money amount) {
    amount_ = amount;
    typed_.reset();
}

Result<Money> AmountEntry::take() {
    Result<Money> amount = value();
    typed_.reset();
    return amount;
}

Result<Money> AmountEntry::value() const {
    return typed_ ? parse_money(*typed_) : amount_;
}

std::string AmountEntry::text() const {
    return typed_ ? "$" + *typed_ : to_string(amount_);
}

}  // namespace arcade::kit
