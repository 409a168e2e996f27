#include <iostream>
#include <span>

#include "cli/cli.hpp"

int main(int argc, char** argv) {
    const auto words = std::span(argv, static_cast<std::size_t>(argc)).subspan(1);
    return fruitdrop::cli::run({words.begin(), words.end()}, std::cout, std::cerr);
}
