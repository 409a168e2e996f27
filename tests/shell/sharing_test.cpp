#include "base/files.hpp"
#include "games/fruitdrop/formats/share_code.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/temp_folder.hpp"
#include "ui/window.hpp"

namespace fruitdrop::test {
namespace {

void drop(Driver& driver, const std::string& text, Uint32 type = SDL_DROPFILE) {
    driver.send({.drop = {.type = type, .file = SDL_strdup(text.c_str())}});
}

class OnTheWeb final : public ui::Offscreen {
public:
    OnTheWeb() : Offscreen(ui::kUsualWindow) {}
    bool copy(const std::string& text) override {
        copied = text;
        return true;
    }
    [[nodiscard]] std::string web_address() const override { return "https://example.org/Fruit/"; }

    std::string copied;
};

}  // namespace

TEST_CASE("Where the game has an address, a shared code is a link, and the link opens the same game") {
    const FruitGame game(DealOptions{.kinds = 4, .seed = 77});
    Driver from(game, std::make_unique<OnTheWeb>());
    from.key(SDLK_c, KMOD_LCTRL);
    const std::string link = dynamic_cast<OnTheWeb&>(from.display()).copied;
    CHECK(link.starts_with("https://example.org/Fruit/#FD"));

    Driver to(game_of("11\n11"));
    drop(to, GENERATE("", "Try this: ") + link, SDL_DROPTEXT);
    CHECK(to.game() == game);
    drop(to, link.substr(0, link.size() - 3), SDL_DROPTEXT);
    CHECK(mentions(to.last_message(), "code"));
    CHECK(to.game() == game);
}

TEST_CASE("What Ctrl+C copies, Ctrl+V opens") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const ui::Video clipboard;
    const bool seeded = GENERATE(true, false);
    const FruitGame game = seeded ? FruitGame(DealOptions{.kinds = 4, .seed = 77}) : game_of(kSpecBoard);
    Driver from(game);
    from.key(SDLK_c, KMOD_LCTRL);
    CHECK(looks_like_share_code(ui::Owned<char, SDL_free>(SDL_GetClipboardText()).get()) == seeded);

    Driver to(game_of("11\n11"));
    to.key(SDLK_F1);
    to.key(SDLK_v, KMOD_LCTRL);
    CHECK(to.game() == game);
    CHECK(to.shows("SCORE"));
}

TEST_CASE("A drop opens a game and keeps the last within reach; a bad one changes nothing") {
    const TempFolder folder;
    Driver driver(game_of(kSpecBoard));
    driver.click(cell("b2"));
    const FruitGame in_progress = driver.game();

    drop(driver, folder.write("bad.txt", "11\n1\n11"));
    CHECK(mentions(driver.last_message(), "'bad.txt': line 2: ragged rows"));
    drop(driver, folder.write("two.txt", "11\n22\n\n33\n11\n\n22\n11"));
    CHECK(mentions(driver.last_message(), "line 4: another board starts here"));
    for (const char* name : {"photo.webp", "photo.jpg", "photo.sdk"}) {
        drop(driver, folder.write(name, "RIFF....WEBPVP8 " + std::string(2 * kLargestFile, 'x')));
        CHECK(mentions(driver.last_message(), "in the WebP format; save it as a PNG or JPEG"));
    }
    drop(driver, folder.write("solo.sav", "SAVEFILE:5:Simon\nGAME    :4:Solo\n"));
    CHECK(mentions(driver.last_message(), "a save of Tatham's 'Solo'"));
    drop(driver, "https://www.f-puzzles.com/?load=N4Ig", SDL_DROPTEXT);
    CHECK(mentions(driver.last_message(), "a link to 'www.f-puzzles.com' is not read"));
    drop(driver, "/dev/null");
    CHECK(mentions(driver.last_message(), "not an ordinary file"));
    CHECK(driver.game() == in_progress);

    drop(driver, folder.write("good.txt", "11\n22\nmoves: a1"));
    CHECK(driver.title() == "Fruit Drop — 4");
    drop(driver, "2x2c3s1:1,1,2,2", SDL_DROPTEXT);
    CHECK(driver.game().rules().name == "tatham1");
    driver.keys({SDLK_b, SDLK_b});
    CHECK(driver.game() == in_progress);
}

TEST_CASE("Dropped text that comes a line at a time opens as one game") {
    Driver driver(game_of(kSpecBoard));
    for (const std::string last_row : {"33", "44"}) {
        const FruitGame before = driver.game();
        driver.send({.type = SDL_DROPBEGIN});
        for (const std::string& row : {std::string("11"), last_row}) drop(driver, row, SDL_DROPTEXT);
        CHECK(driver.game() == before);
        driver.send({.type = SDL_DROPCOMPLETE});
        CHECK(driver.game() == game_of("11\n" + last_row));
    }
}

TEST_CASE("The Open page saves the game as a file, and never over another") {
    const TempFolder data;
    Driver driver(data.path(), game_of(kSpecBoard));
    driver.key(SDLK_s, KMOD_LCTRL);
    driver.click(cell("b2"));
    driver.key(SDLK_o, KMOD_LCTRL);
    driver.click_text("Save as a file");
    CHECK(driver.last_message() == "Saved as 2026-03-10-2. Open lists it.");
    CHECK(load_game(data / "games/2026-03-10-2.txt") == driver.game());
    CHECK(load_game(data / "games/2026-03-10-1.txt") == game_of(kSpecBoard));
}

}  // namespace fruitdrop::test
