#include "app/streams/standard_streams.hpp"

#include <iostream>

#include <fcntl.h>
#include <unistd.h>

#include "app/streams/input_buffer.hpp"

namespace arcade::app {

void prepare_standard_streams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            // It gets the lowest free number, which is this one.
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
    static InputBuffer input(STDIN_FILENO);
    std::cin.rdbuf(&input);
}

}  // namespace arcade::app
