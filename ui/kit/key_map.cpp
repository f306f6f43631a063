#include "ui/kit/key_map.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "ui/kit/keyboard_layout.hpp"

namespace arcade::kit {
namespace {

bool takes_text(const std::vector<Binding>& bindings) {
    return std::ranges::any_of(bindings, [](const Binding& binding) {
        return std::ranges::count(binding.keys, Key::any_character) > 0;
    });
}

std::optional<Key> bound_french_digit(const std::vector<Binding>& bindings, Key pressed) {
    const std::optional<Key> digit = french_digit_at(pressed);
    return digit && find_binding(bindings, *digit) != nullptr && !takes_text(bindings)
               ? digit
               : std::nullopt;
}

}  // namespace

const Binding* find_binding(const std::vector<Binding>& bindings, Key pressed) {
    const auto takes_it = [pressed](Key bound) {
        return bound == unshifted(pressed) ||
               (bound == Key::any_character && is_character(pressed));
    };
    const auto found = std::ranges::find_if(bindings, [&](const Binding& binding) {
        return std::ranges::any_of(binding.keys, takes_it);
    });
    return found == bindings.end() ? nullptr : &*found;
}

bool arrows_play(const std::vector<Binding>& bindings) {
    return std::ranges::any_of(std::array{Key::up, Key::down}, [&](Key arrow) {
        const Binding* binding = find_binding(bindings, arrow);
        return binding != nullptr && (binding->changes_stake || binding->guarded ||
                                      binding == find_binding(bindings, Key::enter));
    });
}

void KeyMap::note(const std::vector<Binding>& bindings, Key pressed) {
    if (pressed >= key(U'0') && pressed <= key(U'9')) {
        french_ = false;
    } else if ((pressed == key(U'&') || pressed == key(U'é')) && !takes_text(bindings)) {
        french_ = true;
    }
}

Key KeyMap::meant(const std::vector<Binding>& bindings, Key pressed) const {
    if (const std::optional<Key> digit = bound_french_digit(bindings, pressed); digit && french_) {
        return *digit;
    }
    if (find_binding(bindings, pressed) != nullptr) {
        return pressed;
    }
    const Key letter = latin_letter_at(pressed).value_or(pressed);
    // At a game's table a letter that is no move now may be one in a moment, and be held.
    const bool may_move = find_binding(bindings, letter) == nullptr && !arrows_play(bindings);
    return may_move ? vi_arrow(letter).value_or(letter) : letter;
}

std::string_view KeyMap::advice(const std::vector<Binding>& bindings, Key pressed) {
    if (bound_french_digit(bindings, pressed)) {
        return "If your keyboard layout is French, hold Shift for digits.";
    }
    return is_non_latin(pressed) ? "The keyboard layout is not Latin. Switch it, or use the arrows."
                                 : "";
}

}  // namespace arcade::kit
