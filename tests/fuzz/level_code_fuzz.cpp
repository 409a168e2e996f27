#include "fuzz/fuzz.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/formats/long_code.hpp"

namespace fruitdrop::fuzz {
namespace {

void check_level(const std::optional<FruitGame>& level) {
    if (!level) return;
    check_game(*level);
    require(find_level_code(write_level_code(*level)) == level);
}

/// Chance would never hit on a checksum, so the input is also read as the digits that come before one.
std::optional<FruitGame> read_with_checksum(const std::string& text) {
    CodeDigits digits;
    for (const char letter : text) digits.push_back(digit_of_letter(letter).value_or(0));
    return find_level_code(write_long_code(kLevelPrefix, digits));
}

}  // namespace
}  // namespace fruitdrop::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, find_level_code, fuzz::check_level) +
           fuzz::run({data, size}, fuzz::read_with_checksum, fuzz::check_level);
}
