#include "games/fruitdrop/formats/share_code.hpp"

#include "base/strings.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

// Codes that players have written down. They may never change.
TEST_CASE("Fixed deals have fixed codes") {
    CHECK(write_share_code({.seed = 123456789}) == "FD1-03NQ-K8NN");
    CHECK(
        write_share_code({all_rules()[2], all_styles()[3], {64, 2}, 9, Method::Random, ~std::uint64_t{0}}) ==
        "FD1-Z231-93Y1-FZZZ-ZZZZ-ZZZZ-ZP");
}

TEST_CASE("A code reads back as its deal, however it is typed") {
    Random random(11);
    for (int round = 0; round < 200; ++round) {
        DealOptions options = random_options(random);
        options.seed >>= static_cast<unsigned>(random.between(0, 63));
        const std::string code = write_share_code(options);
        REQUIRE(read_share_code(code) == options);
        REQUIRE(read_share_code(replace_all(replace_all(to_lower(code), "0", "O"), "1", "l")) == options);
        REQUIRE(read_game("\uFEFF " + replace_all(code, "-", " ") + "\r\n") == FruitGame(options));
    }
}

TEST_CASE("Any one wrong character, or two neighbours swapped, is caught") {
    Random random(12);
    for (int round = 0; round < 8; ++round) {
        const std::string code = replace_all(write_share_code(random_options(random)), "-", "");
        const auto check_slip = [&](const std::string& typed) {
            if (typed != code) REQUIRE(refusal([&] { read_share_code(typed); }) != "accepted");
        };
        for (std::size_t at = 3; at < code.size(); ++at) {
            for (const char wrong : std::string("0123456789ABCDEFGHJKMNPQRSTUVWXYZ"))
                check_slip(std::string(code).replace(at, 1, 1, wrong));
            std::string swapped = code;
            std::swap(swapped[at - 1], swapped[at]);
            check_slip(swapped);
        }
    }
}

TEST_CASE("A code is found among other words") {
    for (const char* text :
         {"# FD1-03NQ-K8NN\n", "Try this: FD1-03NQ-K8NN", "FD1-03NQ-K8NN.", "`fd1-03nq-k8nn`",
          "2 tries at FD1-03NQ-K8NN", "Try FD1-03NQ-K8NN, then FD1-R306-27X",
          "See FD1-03NQ-K8NN (https://example.org/#FD1-03NQ-K8NN)", "\"FD1-03NQ-K8NN\", it is hard"}) {
        CHECK(read_game(text) == FruitGame(DealOptions{.seed = 123456789}));
    }
}

TEST_CASE("A code or its link is found in a message of several lines") {
    for (const char* text : {"Hi Ann,\n\ntry FD1-03NQ-K8NN tonight.\n\nBob\n",
                             "Try FD1-03NQ-K8NN\nor open https://example.org/fruit/#fd1-03nq-k8nn",
                             "FD1-03NQ-K8NN\nFD1-03NQ-K8NN\n",
                             "Look at this one\r\nhttps://example.org/fruit/#FD1-03NQ-K8NN\r\n"}) {
        CHECK(looks_like_fruit_drop(text));
        CHECK(read_game(text) == FruitGame(DealOptions{.seed = 123456789}));
    }
    CHECK_THROWS_AS(read_game("Mine is FD1-03NQ-K8NN\nand yours is FD1-R306-27X"), InputError);
    CHECK_THROWS_AS(read_game("From FD1-03NQ-K8NN\n1122\n112"), InputError);
}

TEST_CASE("A code of a later version says so") {
    CHECK(mentions(refusal([] { load_game("FD4-0000"); }), "newer release"));
}

}  // namespace fruitdrop::test
