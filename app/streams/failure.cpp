#include "app/streams/failure.hpp"

#include <new>
#include <ostream>
#include <stdexcept>
#include <system_error>

#include "engine/core/unicode.hpp"

namespace arcade::app {

void finish_output(std::ostream& out) {
    if (!out.flush()) {
        throw std::runtime_error("The output could not be written.");
    }
}

std::string explain_failure(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
        return "There is not enough memory.";
    }
    // std::thread throws this code with no words of its own.
    const std::error_code no_thread = make_error_code(std::errc::resource_unavailable_try_again);
    if (failure.what() == no_thread.message()) {
        return "A thread could not be started: there are too many processes, or too little memory. "
               "See ulimit -u and -v, or ask for fewer threads.";
    }
    return printable(failure.what());
}

}  // namespace arcade::app
