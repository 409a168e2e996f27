#include <iostream>
#include <span>

#include "app/assets.hpp"
#include "cli/cli.hpp"
#include "text/language.hpp"
#include "text/platform.hpp"

int main(int argc, char** argv) {
    fruitdrop::survive_file_size_limit();
    fruitdrop::use_system_language(fruitdrop::app::asset_folder() / "locale");
    const auto words = std::span(argv, static_cast<std::size_t>(argc)).subspan(1);
    return fruitdrop::cli::run({words.begin(), words.end()}, std::cout, std::cerr);
}
