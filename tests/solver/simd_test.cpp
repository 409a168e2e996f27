// The paths for AVX2 and AVX-512 have wider vectors, and are compared with the portable path by whole
// searches.
#ifndef __AVX2__

#include "solver/simd/simd.hpp"

#include <bit>

#include "core/random.hpp"
#include "solver/simd/plain.hpp"
#include "support/catch.hpp"

namespace fruitdrop::test {
namespace {

using solver::PlainSimd;
using solver::Simd;

/// Half of the bytes are extremes, which is where processors differ.
Simd::Bytes random_vector(Random& random) {
    constexpr std::array<std::uint8_t, 4> kExtremes{0, 0x7f, 0x80, 0xff};
    Simd::Bytes bytes{};
    for (unsigned i = 0; i < sizeof bytes; ++i) {
        const auto any = static_cast<std::uint8_t>(random.next());
        bytes[i] = random.between(0, 1) == 0 ? any : kExtremes.at(any % kExtremes.size());
    }
    return bytes;
}

auto bytes_in(auto vector) {
    return std::bit_cast<std::array<std::uint8_t, sizeof vector>>(vector);
}

}  // namespace

TEST_CASE("The solver's vector operations for this processor give what the plain ones do") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Simd::Bytes block[2] = {random_vector(random), random_vector(random)};
        const Simd::Bytes masks[2] = {reinterpret_cast<Simd::Bytes>(block[0] > 100),
                                      reinterpret_cast<Simd::Bytes>(block[1] > 200)};
        REQUIRE(Simd::count_bits(block) == PlainSimd::count_bits(block));
        REQUIRE(Simd::count_marks(masks) == PlainSimd::count_marks(masks));
        REQUIRE(Simd::marks(masks[0]) == PlainSimd::marks(masks[0]));
        REQUIRE(bytes_in(Simd::straddle<2>(block[0], block[1])) ==
                bytes_in(PlainSimd::straddle<2>(block[0], block[1])));
        REQUIRE(bytes_in(Simd::straddle<12>(block[0], block[1])) ==
                bytes_in(PlainSimd::straddle<12>(block[0], block[1])));

        const auto sums = reinterpret_cast<Simd::Ints>(random_vector(random));
        const auto a = reinterpret_cast<Simd::Shorts>(block[0]);
        const auto b = reinterpret_cast<Simd::Shorts>(block[1]);
        REQUIRE(bytes_in(Simd::add_products(sums, a, b)) == bytes_in(PlainSimd::add_products(sums, a, b)));
        REQUIRE(bytes_in(Simd::shortened(sums, sums >> 15)) ==
                bytes_in(PlainSimd::shortened(sums, sums >> 15)));
    }
}

TEST_CASE("The solver's vectors notice one bit in any place, and count a full board") {
    CHECK_FALSE(Simd::any(Simd::Bytes{}));
    for (unsigned place = 0; place < sizeof(Simd::Bytes); ++place) {
        Simd::Bytes one{};
        one[place] = 1;
        CHECK(Simd::any(one));
        CHECK(PlainSimd::any(one));
    }
    const Simd::Bytes full[2] = {~Simd::Bytes{}, ~Simd::Bytes{}};
    CHECK(Simd::count_bits(full) == 256);
    CHECK(Simd::count_marks(full) == 32);
}

}  // namespace fruitdrop::test

#endif
