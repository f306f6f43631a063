#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace arcade {

/// Why something was refused, as a sentence that can be shown to the player.
struct Error {
    std::string message;
};

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    const T& operator*() const& { return std::get<0>(state_); }
    T& operator*() & { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    const T* operator->() const { return &std::get<0>(state_); }
    T* operator->() { return &std::get<0>(state_); }

    [[nodiscard]] const Error& error() const { return std::get<1>(state_); }

    /// What the function makes of the value, or else the same error.
    template <class Function>
    auto map(Function function) && -> Result<decltype(function(std::declval<T>()))> {
        if (!*this) {
            return error();
        }
        return function(*std::move(*this));
    }

private:
    std::variant<T, Error> state_;
};

/// Success (`return {};`), or the reason for a refusal.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_.has_value(); }

    [[nodiscard]] const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

}  // namespace arcade
