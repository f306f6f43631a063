#pragma once

#include <cstdint>
#include <fstream>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace arcade::store {

using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

/// A record as it lies in a page, which does not say whose it is.
struct RawRow {
    /// Nothing in an index, or in a table WITHOUT ROWID.
    std::optional<std::int64_t> rowid;
    std::vector<Value> values;
};

inline constexpr std::size_t header_size = 100;
inline constexpr std::size_t usual_page_size = 4096;

/// Nothing if SQLite would not take these bytes for the start of a database.
[[nodiscard]] std::optional<std::size_t> page_size_in(std::string_view header);

/// Reads a damaged SQLite file and its write-ahead log, as sqlite.org/fileformat2.html lays them
/// out. SQL cannot reach the pages below a damaged one, and Debian's library has no recovery API.
class PageReader {
public:
    explicit PageReader(const std::string& path);

    /// 0 if the header is lost.
    [[nodiscard]] int user_version();
    /// Each record that is whole, in every page that is in use.
    void for_each_row(const std::function<void(const RawRow&)>& visit);

private:
    void find_pages_in_log();
    /// Empty if there is no such page.
    [[nodiscard]] std::string page(std::uint64_t number);
    [[nodiscard]] std::set<std::uint64_t> free_pages();
    [[nodiscard]] RawRow row_in(std::string_view cell, char page_type);
    [[nodiscard]] std::string payload_of(std::string_view cell, std::uint64_t size, bool has_rowid);

    std::ifstream file_;
    std::ifstream log_;
    std::size_t page_size_;
    std::uint64_t page_count_;
    /// Where the log has the latest committed copy of a page.
    std::map<std::uint64_t, std::uint64_t> in_log_;
};

}  // namespace arcade::store
