#include "fuzz/fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run(
        {data, size}, [](const std::string& text) { return read_game(text); }, fuzz::check_game);
}
