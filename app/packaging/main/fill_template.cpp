#include <fstream>
#include <iostream>
#include <sstream>

#include "app/packaging/reference.hpp"

int main(int count, char** words) {
    if (count != 3) {
        std::cerr << "Usage: fill_template TEMPLATE OUTPUT\n";
        return 2;
    }
    std::ostringstream text;
    if (!(text << std::ifstream(words[1]).rdbuf())) {
        std::cerr << "fill_template: Cannot read " << words[1] << ".\n";
        return 1;
    }
    std::ofstream out(words[2]);
    if (!(out << fill_template(text.str(), arcade::app::arcade_program()) << std::flush)) {
        std::cerr << "fill_template: Cannot write " << words[2] << ".\n";
        return 1;
    }
    return 0;
}
