#include "engine/connect/shape_format.hpp"

#include <cstdint>

#include "engine/core/text.hpp"

namespace arcade::connect {

Fields encode_shape(Shape shape) {
    return {{"connect", std::to_string(shape.connect)},
            {"rows", std::to_string(shape.rows)},
            {"columns", std::to_string(shape.columns)}};
}

Result<Shape> decode_shape(const Fields& fields) {
    const auto number = [&](std::string_view name) -> int {
        return parse_integer<std::uint16_t>(lookup(fields, name)).value_or(0);
    };
    const Shape shape{number("connect"), number("rows"), number("columns")};
    const Status allowed = check_shape(shape);
    return allowed ? Result<Shape>(shape) : allowed.error();
}

}  // namespace arcade::connect
