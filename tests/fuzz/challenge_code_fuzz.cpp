#include "fuzz/fuzz.hpp"
#include "games/fruitdrop/formats/challenge_code.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, find_challenge, [](const std::optional<FruitGame>& game) {
        fuzz::require(!game || find_challenge(write_challenge_code(*game, /*assisted=*/false)) == game);
    });
}
