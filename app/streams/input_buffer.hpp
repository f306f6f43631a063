#pragma once

#include <ios>
#include <streambuf>
#include <string>

namespace arcade::app {

/// Reads a descriptor for an `istream`, which goes `bad()` if that fails, with the cause in errno.
/// On a terminal, an Enter that sends CR LF or CR NUL ends one line. Only a regular file can seek.
class InputBuffer final : public std::streambuf {
public:
    explicit InputBuffer(int descriptor);

protected:
    int_type underflow() override;
    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode which) override;
    pos_type seekpos(pos_type position, std::ios::openmode which) override;

private:
    [[nodiscard]] std::string read_some();
    [[nodiscard]] std::string read_typed();

    int descriptor_;
    bool is_terminal_;
    /// Every line typed so far has come with an empty one after it.
    bool enter_may_be_doubled_ = true;
    bool ended_ = false;
    std::string bytes_;
};

}  // namespace arcade::app
