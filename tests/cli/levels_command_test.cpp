#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

TEST_CASE("levels lists every level under its chapter") {
    const Ran ran = run({"levels"});
    CHECK(ran.status == 0);
    CHECK(ran.out.starts_with("1. The Orchard\n  101  First Pick "));
    CHECK(mentions(ran.out, "\n13. The Pantry V\n   49  Jar 49 "));
    CHECK(run({"levels", "101"}).status == 2);
}

TEST_CASE("levels --json gives one object for each level, the released puzzles included") {
    const Ran ran = run({"levels", "--json"});
    const auto lines = words(ran.out, "\n");
    REQUIRE(lines.size() == 128 + 128);
    CHECK(lines[0] == R"({"id":101,"chapter":1,"name":"First Pick","rules":"fruitdrop","style":"standard",)"
                      R"("start":[".1111.","222222","444444","444444"],"ice":[],"pods":0,)"
                      R"("goals":["group 4","score 50","clear"],"solution":["c4","c3","c2"]})");
    CHECK(mentions(lines[236], R"("style":"shifter")"));
    CHECK(lines[128].starts_with(R"({"id":1,"chapter":9,"name":"Jar 1",)"));
}

}  // namespace fruitdrop::test
