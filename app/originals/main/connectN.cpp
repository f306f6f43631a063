#include "app/originals/programs.hpp"

int main(int argc, char** argv) {
    return arcade::app::run_connect_n({argv + 1, argv + argc});
}
