#pragma once

#include <streambuf>
#include <string>

namespace arcade::app {

/// Reads a descriptor for an `istream`, which goes `bad()` if that fails, with the cause in errno.
class InputBuffer final : public std::streambuf {
public:
    explicit InputBuffer(int descriptor);

protected:
    int_type underflow() override;

private:
    [[nodiscard]] std::string read_some() const;

    int descriptor_;
    bool is_terminal_;
    std::string bytes_;
};

}  // namespace arcade::app
