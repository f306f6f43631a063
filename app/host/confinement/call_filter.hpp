#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

namespace arcade::host {

/// A list of system calls, for libseccomp. Any other fails with EPERM. A name that this
/// architecture does not have is skipped.
class CallFilter {
public:
    CallFilter();

    void allow(std::initializer_list<const char*> calls);
    /// Only when that argument, counted from 0, has one of the values in the bits of the mask. The
    /// kernel reads only the low half of an int.
    void allow_if(const char* call, unsigned argument, std::initializer_list<std::uint64_t> values,
                  std::uint64_t mask = UINT32_MAX);
    /// Only with just these arguments.
    void allow_with(const char* call, std::initializer_list<std::uint64_t> arguments);
    /// So that the C library falls back on an older call, whose arguments the filter can see.
    void pretend_missing(const char* call);

    /// For this thread, and those that it starts.
    void install() const;

private:
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace arcade::host
