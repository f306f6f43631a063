#include "engine/connect/solver/book.hpp"

#include <algorithm>

#include "engine/connect/solver/shape.hpp"

namespace arcade::connect::solver {
namespace {

constexpr std::string_view book_signature = "C4BOOK1";
constexpr int score_bits = 6;
constexpr int score_offset = 1 << (score_bits - 1);

/// In base 3, column by column: 1 for a piece of the side to move, 2 for one of the other side,
/// and 0 between columns.
std::uint64_t code_from_left(Cells own, Cells filled) {
    std::uint64_t code = 0;
    for (int column = 0; column < standard_shape.columns; ++column) {
        code *= 3;
        for (Cells rest = filled & standard_shape.column(column); rest != 0;
             rest = without_first(rest)) {
            code = code * 3 + ((own & first_of(rest)) != 0 ? 1 : 2);
        }
    }
    return code;
}

int moves_in_code(std::uint64_t code) {
    int moves = 0;
    for (; code != 0; code /= 3) {
        moves += code % 3 != 0 ? 1 : 0;
    }
    return moves;
}

}  // namespace

Result<Book> Book::from(std::string_view bytes) {
    if (bytes.size() < header_bytes || !bytes.starts_with(book_signature) ||
        static_cast<unsigned char>(bytes[book_signature.size()]) > most_moves) {
        return Error{"This is not an opening book."};
    }
    if ((bytes.size() - header_bytes) % entry_bytes != 0) {
        return Error{"The opening book ends in the middle of an entry."};
    }
    Book book;
    book.entries_ = bytes.substr(header_bytes);
    book.depth_ = book.size() == 0 ? -1 : static_cast<unsigned char>(bytes[book_signature.size()]);
    return book;
}

std::string Book::encode(std::vector<Entry> entries) {
    std::ranges::sort(entries, {}, &Entry::code);
    int depth = 0;
    std::string body;
    for (const Entry& entry : entries) {
        depth = std::max(depth, moves_in_code(entry.code));
        const std::uint64_t word = entry.code << score_bits | (entry.score + score_offset);
        for (std::size_t byte = entry_bytes; byte-- > 0;) {
            body += static_cast<char>(word >> (8 * byte));
        }
    }
    return std::string(book_signature) + static_cast<char>(depth) + body;
}

std::uint64_t Book::code_of(Cells own, Cells filled) {
    return std::min(code_from_left(own, filled),
                    code_from_left(standard_shape.mirror(own), standard_shape.mirror(filled)));
}

std::optional<int> Book::score(const Position& position) const {
    return position.size() == Size{} ? score(low_word(position.own()), low_word(position.filled()))
                                     : std::nullopt;
}

std::optional<int> Book::score(Cells own, Cells filled) const {
    if (std::popcount(filled) > depth_) {
        return std::nullopt;
    }
    const std::uint64_t code = code_of(own, filled);
    std::size_t begin = 0;
    std::size_t end = size();
    while (begin < end) {
        const std::size_t middle = begin + (end - begin) / 2;
        const Entry entry = (*this)[middle];
        if (entry.code == code) {
            return entry.score;
        }
        if (entry.code < code) {
            begin = middle + 1;
        } else {
            end = middle;
        }
    }
    return std::nullopt;
}

Book::Entry Book::operator[](std::size_t index) const {
    std::uint64_t word = 0;
    for (const char byte : entries_.substr(index * entry_bytes, entry_bytes)) {
        word = word << 8 | static_cast<unsigned char>(byte);
    }
    return {word >> score_bits, static_cast<int>(word % (1 << score_bits)) - score_offset};
}

}  // namespace arcade::connect::solver
