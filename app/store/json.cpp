#include "app/store/json.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/json_line.hpp"

namespace arcade::store {
namespace {

using Json = nlohmann::json;

/// Takes an object's members of the map's type straight into it. Building the JSON value first
/// would take twice as long.
template <class Map>
class MemberReader final : public nlohmann::json_sax<Json> {
public:
    /// Empty unless the whole text is an object.
    [[nodiscard]] static Map read(const std::string& text) {
        MemberReader reader;
        return Json::sax_parse(text, &reader) ? std::move(reader.map_) : Map{};
    }

    bool key(std::string& name) override {
        name_ = name;
        return true;
    }
    bool string(std::string& text) override { return take(text); }
    bool number_integer(std::int64_t number) override { return take(number); }
    bool number_unsigned(std::uint64_t number) override {
        return take(static_cast<std::int64_t>(number));
    }

    bool start_object(std::size_t /*size*/) override { return ++depth_ > 0; }
    bool end_object() override { return depth_-- > 0; }
    bool start_array(std::size_t /*size*/) override { return depth_++ > 0; }
    bool end_array() override { return depth_-- > 0; }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_float(double /*number*/, const std::string& /*text*/) override { return true; }
    bool binary(Json::binary_t& /*bytes*/) override { return true; }
    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const Json::exception& /*problem*/) override {
        return false;
    }

private:
    template <class Value>
    bool take(const Value& value) {
        if constexpr (std::is_same_v<Value, typename Map::mapped_type>) {
            if (depth_ == 1) {
                // They were written in order.
                map_.insert_or_assign(map_.end(), std::move(name_), value);
            }
        }
        return true;
    }

    Map map_;
    std::string name_;
    int depth_ = 0;
};

}  // namespace

std::string to_json(const Fields& fields) {
    return json_line(Json(fields));
}

std::string to_json(const Tallies& tallies) {
    return json_line(Json(tallies));
}

Fields fields_from_json(const std::string& text) {
    return MemberReader<Fields>::read(text);
}

Tallies tallies_from_json(const std::string& text) {
    return MemberReader<Tallies>::read(text);
}

}  // namespace arcade::store
