#include <iostream>
#include <span>

#include "base/language.hpp"
#include "base/platform.hpp"
#include "cli/cli.hpp"
#include "shell/art/assets.hpp"

int main(int argc, char** argv) {
    fruitdrop::survive_file_size_limit();
    fruitdrop::use_system_language(fruitdrop::asset_folder() / "locale");
    const auto words = std::span(argv, static_cast<std::size_t>(argc)).subspan(1);
    return fruitdrop::cli::run({words.begin(), words.end()}, std::cout, std::cerr);
}
