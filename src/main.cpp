#include <csignal>
#include <iostream>
#include <span>

#include "app/assets.hpp"
#include "cli/cli.hpp"
#include "text/language.hpp"

int main(int argc, char** argv) {
    // Past a limit on file size a write then fails as on a full disk, rather than ending the game.
    std::signal(SIGXFSZ, SIG_IGN);
    fruitdrop::use_system_language(fruitdrop::app::asset_folder() / "locale");
    const auto words = std::span(argv, static_cast<std::size_t>(argc)).subspan(1);
    return fruitdrop::cli::run({words.begin(), words.end()}, std::cout, std::cerr);
}
