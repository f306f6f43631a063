#include "ui/lobby/lobby_layout.hpp"

#include <algorithm>

#include "ui/lobby/card.hpp"

namespace arcade::hosted {
namespace {

using kit::Rect;

constexpr kit::Size least_card{Card::usual_size.width + 4, Card::usual_size.height + 2};
/// Enough for a board of 8x8.
constexpr int tall_card_rows = least_card.height + 2;

int cards_across(int width) {
    return std::max(1, width / least_card.width);
}

/// As many as fit, in rows from the top. Returns the rows that they take.
int place_cards(LobbyLayout& layout, Rect area, int count, int height) {
    const int across = cards_across(area.width);
    count = std::min(count, across * (area.height / height));
    for (int index = 0; index < count; ++index) {
        // The cards of a short last row share its width.
        const int in_row = std::min(across, count - index / across * across);
        const int left = area.width * (index % across) / in_row;
        const int right = area.width * (index % across + 1) / in_row;
        layout.cards.push_back(
            {area.x + left, area.y + index / across * height, right - left, height});
    }
    return (count + across - 1) / across * height;
}

void fill_side(LobbyLayout& layout, Rect side, const LobbyContents& contents) {
    constexpr int frame_and_heading = 3;
    const int result_rows =
        contents.results == 0 ? 0 : frame_and_heading + std::min(contents.results, side.height / 7);
    const int rest = side.height - result_rows;
    const int leader_rows = contents.has_talk ? std::min(rest * 4 / 9, 13) : rest;
    layout.leaders = kit::inside_frame(side.top_rows(leader_rows));
    if (result_rows > 0) {
        layout.results = kit::inside_frame(side.below(leader_rows).top_rows(result_rows));
    }
    if (contents.has_talk) {
        layout.talk = kit::inside_frame(side.below(leader_rows + result_rows));
    }
}

/// The list, the cards and the side, in three columns.
LobbyLayout large_layout(const kit::Page& page, const LobbyContents& contents) {
    const Rect list = page.body.left_columns(std::max(52, page.body.width * 3 / 10));
    const Rect side = page.body.right_columns(page.body.width / 5);
    const Rect middle{list.right(), list.y, side.x - list.right(), list.height};
    LobbyLayout layout{.list = kit::inside_frame(list), .framed = true, .page = page};
    fill_side(layout, side, contents);
    layout.spare = middle.below(place_cards(layout, middle, contents.cards, tall_card_rows));
    return layout;
}

/// The cards are below the list.
LobbyLayout framed_layout(Rect page, const LobbyContents& contents) {
    constexpr int least_list_rows = 10;
    const Rect side = page.right_columns(std::max(28, page.width / 3));
    const Rect main = page.left_columns(page.width - side.width);
    const int height = page.height >= 36 ? tall_card_rows : least_card.height;
    const int across = cards_across(main.width);
    const int rows =
        std::min((contents.cards + across - 1) / across,
                 std::min(page.height - least_list_rows, page.height * 5 / 9) / height);
    LobbyLayout layout{.list = kit::inside_frame(main.top_rows(main.height - rows * height)),
                       .framed = true};
    fill_side(layout, side, contents);
    place_cards(layout, main.bottom_rows(rows * height), contents.cards, height);
    return layout;
}

/// One card, without a frame, below the list.
LobbyLayout small_layout(Rect text, const LobbyContents& contents) {
    LobbyLayout layout{.list = text};
    if (contents.has_talk && text.width >= 70) {
        layout.talk = text.right_columns(26);
        layout.list = text.left_columns(text.width - layout.talk.width - 3);
    } else if (contents.has_talk && text.height >= 18) {
        const int rows = text.height / (contents.card_matters ? 5 : 3);
        layout.talk = text.bottom_rows(rows).inset(2, 0);
        layout.list = text.top_rows(text.height - rows - (contents.card_matters ? 1 : 0));
    }
    if (contents.card_matters) {
        layout.cards = {layout.list.bottom_rows(Card::usual_size.height).inset(2, 0)};
        layout.list.height -= Card::usual_size.height;
    }
    return layout;
}

}  // namespace

LobbyLayout lay_out_lobby(Rect area, const LobbyContents& contents) {
    if (const kit::Page large = kit::lay_out_page(area, {190, 42});
        large.large() && large.body.width >= 140) {
        return large_layout(large, contents);
    }
    const Rect page = area.centred({124, area.height});
    return page.size().holds({76, 18})
               ? framed_layout(page, contents)
               : small_layout(page.inset(1, area.height >= 20 ? 1 : 0), contents);
}

}  // namespace arcade::hosted
