#include "app/host/confinement/call_filter.hpp"

#include <cerrno>
#include <span>
#include <system_error>
#include <vector>

#include <seccomp.h>

namespace arcade::host {
namespace {

void require_seccomp(int result) {
    if (result < 0) {
        throw std::system_error(-result, std::generic_category(),
                                "The system-call filter cannot be set up");
    }
}

void add_rule(scmp_filter_ctx context, std::uint32_t action, const char* call,
              std::span<const scmp_arg_cmp> conditions = {}) {
    if (const int number = seccomp_syscall_resolve_name(call); number != __NR_SCMP_ERROR) {
        require_seccomp(seccomp_rule_add_array(
            context, action, number, static_cast<unsigned>(conditions.size()), conditions.data()));
    }
}

}  // namespace

CallFilter::CallFilter() : context_(seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release) {
    require_seccomp(context_ ? 0 : -ENOMEM);
}

void CallFilter::allow(std::initializer_list<const char*> calls) {
    for (const char* const call : calls) {
        add_rule(context_.get(), SCMP_ACT_ALLOW, call);
    }
}

void CallFilter::allow_if(const char* call, unsigned argument,
                          std::initializer_list<std::uint64_t> values, std::uint64_t mask) {
    for (const std::uint64_t value : values) {
        const scmp_arg_cmp condition{argument, SCMP_CMP_MASKED_EQ, mask, value};
        add_rule(context_.get(), SCMP_ACT_ALLOW, call, {&condition, 1});
    }
}

void CallFilter::allow_with(const char* call, std::initializer_list<std::uint64_t> arguments) {
    std::vector<scmp_arg_cmp> conditions;
    for (const std::uint64_t value : arguments) {
        conditions.push_back(
            {static_cast<unsigned>(conditions.size()), SCMP_CMP_MASKED_EQ, UINT32_MAX, value});
    }
    add_rule(context_.get(), SCMP_ACT_ALLOW, call, conditions);
}

void CallFilter::pretend_missing(const char* call) {
    add_rule(context_.get(), SCMP_ACT_ERRNO(ENOSYS), call);
}

void CallFilter::install() const {
    require_seccomp(seccomp_load(context_.get()));
}

}  // namespace arcade::host
