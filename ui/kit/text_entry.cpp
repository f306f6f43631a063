#include "ui/kit/text_entry.hpp"

#include "engine/core/text.hpp"

namespace arcade::kit {

void type_text(std::string& text, Key pressed, std::size_t longest) {
    if (pressed != Key::backspace) {
        text += encode_utf8(std::u32string(1, character_of(pressed)));
        text = printable(first_graphemes(text, longest));
    } else if (!text.empty()) {
        text.resize(text.size() - graphemes(text).back().size());
    }
}

void paste_text(std::string& text, std::string_view pasted, std::size_t longest) {
    text = first_graphemes(printable(text.append(trim(pasted))), longest);
}

}  // namespace arcade::kit
