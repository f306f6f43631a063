#include "app/store/json.hpp"

#include <nlohmann/json.hpp>

namespace arcade::store {
namespace {

using Json = nlohmann::json;

template <class Map>
std::string write_object(const Map& map) {
    return Json(map).dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Map>
Map read_object(const std::string& text, bool (Json::*has_type)() const noexcept) {
    Map map;
    if (const Json object = Json::parse(text, nullptr, false); object.is_object()) {
        for (const auto& [name, value] : object.items()) {
            if ((value.*has_type)()) {
                value.get_to(map[name]);
            }
        }
    }
    return map;
}

}  // namespace

std::string to_json(const Fields& fields) {
    return write_object(fields);
}

std::string to_json(const Tallies& tallies) {
    return write_object(tallies);
}

Fields fields_from_json(const std::string& text) {
    return read_object<Fields>(text, &Json::is_string);
}

Tallies tallies_from_json(const std::string& text) {
    return read_object<Tallies>(text, &Json::is_number_integer);
}

}  // namespace arcade::store
