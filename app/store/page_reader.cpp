#include "app/store/page_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <stdexcept>
#include <utility>

// Whatever points outside its page throws std::out_of_range, which costs only that record.

namespace arcade::store {
namespace {

constexpr char index_interior = 0x02;
constexpr char index_leaf = 0x0a;
constexpr char table_leaf = 0x0d;

std::string bytes_at(std::ifstream& file, std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(file.gcount());
    return bytes;
}

std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes = bytes.substr(count);
    return taken;
}

std::uint64_t big_endian(std::string_view bytes, std::size_t offset, std::size_t count) {
    std::uint64_t number = 0;
    for (std::size_t i = offset; i < offset + count; ++i) {
        number = number << 8U | static_cast<unsigned char>(bytes.at(i));
    }
    return number;
}

std::uint64_t take_varint(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int length = 1; length < 9; ++length) {
        const std::uint64_t byte = big_endian(take_bytes(bytes, 1), 0, 1);
        number = number << 7U | (byte & 0x7fU);
        if (byte < 0x80) {
            return number;
        }
    }
    return number << 8U | big_endian(take_bytes(bytes, 1), 0, 1);
}

Value take_value(std::string_view& body, std::uint64_t serial_type) {
    constexpr std::array<unsigned, 7> integer_sizes{0, 1, 2, 3, 4, 6, 8};
    if (serial_type == 0) {
        return {};
    }
    if (serial_type < integer_sizes.size()) {
        const unsigned size = integer_sizes.at(serial_type);
        const std::uint64_t sign = std::uint64_t{1} << (8 * size - 1);
        return static_cast<std::int64_t>((big_endian(take_bytes(body, size), 0, size) ^ sign) -
                                         sign);
    }
    if (serial_type == 7) {
        return std::bit_cast<double>(big_endian(take_bytes(body, 8), 0, 8));
    }
    if (serial_type == 8 || serial_type == 9) {
        return static_cast<std::int64_t>(serial_type - 8);
    }
    if (serial_type < 13 || serial_type % 2 == 0) {
        throw std::out_of_range("The arcade stores no blobs.");
    }
    return std::string(take_bytes(body, (serial_type - 13) / 2));
}

std::vector<Value> values_in(std::string_view payload) {
    std::string_view types = payload;
    std::string_view body = payload.substr(take_varint(types));
    if (types.size() < body.size()) {
        throw std::out_of_range("The record has no header.");
    }
    types.remove_suffix(body.size());
    std::vector<Value> values;
    while (!types.empty()) {
        values.push_back(take_value(body, take_varint(types)));
    }
    if (!body.empty()) {
        throw std::out_of_range("The record is longer than its values.");
    }
    return values;
}

}  // namespace

std::optional<std::size_t> page_size_in(std::string_view header) {
    using namespace std::string_view_literals;
    if (header.size() < header_size || !header.starts_with("SQLite format 3\0"sv) ||
        big_endian(header, 18, 1) > 2 || big_endian(header, 19, 1) > 2 ||
        big_endian(header, 20, 4) != 0x00402020) {
        return std::nullopt;
    }
    const std::size_t size = big_endian(header, 16, 2) == 1 ? 65536 : big_endian(header, 16, 2);
    return size >= 512 && std::has_single_bit(size) ? std::optional(size) : std::nullopt;
}

PageReader::PageReader(const std::string& path)
    : file_(path, std::ios::binary),
      log_(path + "-wal", std::ios::binary),
      page_size_(page_size_in(bytes_at(file_, 0, header_size)).value_or(usual_page_size)),
      page_count_((std::filesystem::file_size(path) + page_size_ - 1) / page_size_) {
    find_pages_in_log();
}

void PageReader::find_pages_in_log() {
    constexpr std::size_t log_header = 32;
    constexpr std::size_t frame_header = 24;
    // Frames with another salt are left over from before the log last started afresh.
    const std::string salt = bytes_at(log_, 16, 8);
    std::map<std::uint64_t, std::uint64_t> uncommitted;
    std::string frame;
    for (std::uint64_t offset = log_header;
         (frame = bytes_at(log_, offset, frame_header)).size() == frame_header;
         offset += frame_header + page_size_) {
        if (frame.substr(8, 8) != salt) {
            continue;
        }
        uncommitted[big_endian(frame, 0, 4)] = offset + frame_header;
        if (const std::uint64_t pages_after_commit = big_endian(frame, 4, 4)) {
            for (const auto& [number, place] : std::exchange(uncommitted, {})) {
                in_log_[number] = place;
            }
            page_count_ = std::min(pages_after_commit, page_count_ + offset / page_size_ + 1);
        }
    }
}

std::string PageReader::page(std::uint64_t number) {
    if (number == 0 || number > page_count_) {
        return {};
    }
    const auto logged = in_log_.find(number);
    return logged != in_log_.end() ? bytes_at(log_, logged->second, page_size_)
                                   : bytes_at(file_, (number - 1) * page_size_, page_size_);
}

int PageReader::user_version() {
    const std::string first = page(1);
    return page_size_in(first) ? static_cast<int>(big_endian(first, 60, 4)) : 0;
}

/// They may still hold rows that were deleted.
std::set<std::uint64_t> PageReader::free_pages() {
    std::set<std::uint64_t> found;
    const std::string first = page(1);
    for (std::uint64_t next = page_size_in(first) ? big_endian(first, 32, 4) : 0;;) {
        const std::string trunk = page(next);
        if (trunk.size() < page_size_ || big_endian(trunk, 4, 4) > page_size_ / 4 - 2 ||
            !found.insert(next).second) {
            return found;
        }
        for (std::size_t leaf = 0; leaf < big_endian(trunk, 4, 4); ++leaf) {
            found.insert(big_endian(trunk, 8 + 4 * leaf, 4));
        }
        next = big_endian(trunk, 0, 4);
    }
}

void PageReader::for_each_row(const std::function<void(const RawRow&)>& visit) {
    const std::set<std::uint64_t> unused = free_pages();
    // The first page has only the schema.
    for (std::uint64_t number = 2; number <= page_count_; ++number) {
        const std::string bytes = unused.contains(number) ? "" : page(number);
        const char type = bytes.size() < 12 ? '\0' : bytes[0];
        if (type != index_interior && type != index_leaf && type != table_leaf) {
            continue;
        }
        const std::size_t pointers = type == index_interior ? 12 : 8;
        const std::size_t cells = std::min(big_endian(bytes, 3, 2), (bytes.size() - pointers) / 2);
        for (std::size_t cell = 0; cell < cells; ++cell) {
            RawRow row;
            try {
                row = row_in(
                    std::string_view(bytes).substr(big_endian(bytes, pointers + 2 * cell, 2)),
                    type);
            } catch (const std::out_of_range&) {
                continue;
            }
            visit(row);
        }
    }
}

RawRow PageReader::row_in(std::string_view cell, char page_type) {
    take_bytes(cell, page_type == index_interior ? 4 : 0);
    const std::uint64_t size = take_varint(cell);
    RawRow row;
    if (page_type == table_leaf) {
        row.rowid = static_cast<std::int64_t>(take_varint(cell));
    }
    row.values = values_in(payload_of(cell, size, row.rowid.has_value()));
    return row;
}

std::string PageReader::payload_of(std::string_view cell, std::uint64_t size, bool has_rowid) {
    const std::size_t most = has_rowid ? page_size_ - 35 : (page_size_ - 12) * 64 / 255 - 23;
    if (size <= most) {
        return std::string(take_bytes(cell, size));
    }
    if (size / page_size_ > page_count_) {
        throw std::out_of_range("The record is longer than the file.");
    }
    const std::size_t least = (page_size_ - 12) * 32 / 255 - 23;
    const std::size_t surplus = least + (size - least) % (page_size_ - 4);
    std::string payload(take_bytes(cell, surplus <= most ? surplus : least));
    for (std::uint64_t next = big_endian(cell, 0, 4); payload.size() < size;) {
        const std::string overflow = page(next);
        std::string_view rest = overflow;
        next = big_endian(take_bytes(rest, 4), 0, 4);
        payload += take_bytes(rest, std::min<std::uint64_t>(page_size_ - 4, size - payload.size()));
    }
    return payload;
}

}  // namespace arcade::store
