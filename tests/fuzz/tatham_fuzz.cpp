#include "fuzz/fuzz.hpp"
#include "games/fruitdrop/formats/tatham.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    fuzz::run(
        {data, size}, [](const std::string& text) { return read_tatham_id(text); }, fuzz::check_game);
    return fuzz::run(
        {data, size}, [](const std::string& text) { return read_tatham_save(read_lines(text)); },
        fuzz::check_game);
}
