// Any input is either refused with an InputError, or read into something that holds up.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/errors.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "pieces/settle.hpp"

namespace fruitdrop::fuzz {

inline void require(bool condition) {
    if (!condition) std::abort();
}

/// Reading back what was written must not fail, so that happens outside the handler.
template <typename Read, typename Check>
int run(std::span<const std::uint8_t> bytes, Read read, Check check) {
    std::optional<std::invoke_result_t<Read, std::string>> result;
    try {
        result = read(std::string(bytes.begin(), bytes.end()));
    } catch (const InputError&) {
        return 0;
    }
    check(*result);
    return 0;
}

inline void check_game(const FruitGame& game) {
    FruitPosition settled = game.position();
    settle(settled, game.rules().closing_side, nullptr);
    require(settled == game.position());
    require(!settled.is_plain() || !find_unrest(game.board(), game.rules(), game.style()));
    require(read_game(write_game_file(game)) == game);
}

}  // namespace fruitdrop::fuzz
