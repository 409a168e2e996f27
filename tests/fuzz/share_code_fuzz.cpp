#include "fuzz/fuzz.hpp"
#include "games/fruitdrop/formats/share_code.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fruitdrop;
    return fuzz::run({data, size}, read_share_code, [](const DealOptions& options) {
        fuzz::require(can_deal(options) && read_share_code(write_share_code(options)) == options);
    });
}
