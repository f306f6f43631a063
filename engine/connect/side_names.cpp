#include "engine/connect/side_names.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace arcade::connect {

std::string SideNames::player(Side side) const {
    return of(side).size() == 1 ? "Player " + of(side) : of(side);
}

std::string SideNames::reword(std::string_view text) const {
    constexpr std::string_view title = "Player ";
    std::string reworded;
    bool follows_column = false;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(" '.,:;!?"), text.size());
        const std::string_view word = text.substr(0, std::max<std::size_t>(length, 1));
        text.remove_prefix(word.size());
        const Side side = word == "O" ? Side::o : Side::x;
        if ((word != "O" && word != "X") || follows_column) {
            reworded += word;
        } else if (reworded.ends_with(title)) {
            reworded.replace(reworded.size() - title.size(), title.size(), player(side));
        } else {
            reworded += of(side);
        }
        follows_column = word == " " ? follows_column : lower_case(word) == "column";
    }
    return reworded;
}

}  // namespace arcade::connect
