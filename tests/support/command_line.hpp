#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/cli.hpp"

namespace fruitdrop::test {

struct Ran {
    int status;
    std::string out;
    std::string errors;
};

inline Ran run(std::vector<std::string> words, std::span<const GameEntry> games = cli::all_games()) {
    std::ostringstream out;
    std::ostringstream errors;
    const int status = cli::run(std::move(words), out, errors, games);
    return {status, out.str(), errors.str()};
}

}  // namespace fruitdrop::test
