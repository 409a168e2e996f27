#include <SDL_image.h>

#include "base/files.hpp"
#include "games/slide/view/slide_view.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/temp_folder.hpp"
#include "ui/photo.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::test {
namespace {

using namespace std::string_literals;

/// Three times as wide as it is tall. The middle square is white, with a red top left corner.
ui::Surface wide_picture() {
    return ui::paint_pixels({96, 32}, [](double x, double y) {
        if (x < 32 || x > 64) return ui::kBlack;
        return x < 48 && y < 16 ? ui::rgb(0xff0000) : ui::kWhite;
    });
}

std::string red_corner(const ui::Surface& photo) {
    for (const auto& [name, x, y] : {std::tuple{"top left", 4, 4},
                                     {"top right", 27, 4},
                                     {"bottom left", 4, 27},
                                     {"bottom right", 27, 27}}) {
        if (ui::rgb(ui::pixels_of(photo).begin()[y * 32 + x]).g < 64) return name;
    }
    return "none";
}

/// While it lives, the player's home is this folder.
class TempHome : public TempFolder {
public:
    TempHome() {
        for (const char* name : {"USERPROFILE", "XDG_CONFIG_HOME", "OneDrive"}) {
            const char* value = SDL_getenv(name);
            before_[name] = value != nullptr ? value : "";
            SDL_setenv(name, path().string().c_str(), 1);
        }
    }
    ~TempHome() {
        for (const auto& [name, value] : before_) SDL_setenv(name.c_str(), value.c_str(), 1);
    }
    TempHome(const TempHome&) = delete;
    TempHome& operator=(const TempHome&) = delete;

private:
    std::map<std::string, std::string> before_;
};

}  // namespace

TEST_CASE("A click, an arrow and a hint all slide tiles, and all are counted") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, "puzzle: slide\nstart: last 0 1 2 4 5 3 7 8 6");
    driver.let_coach_think();
    driver.take_help(SDLK_h);
    CHECK(driver.shows("Fewest left: 4"));
    driver.click(driver.centre_of(cell("c3")));
    driver.key(SDLK_UP);
    CHECK(driver.shows("Fewest left: 1"));
    driver.take_help(SDLK_h);
    driver.key(SDLK_SPACE);
    CHECK(game_in<slide::Rules>(driver).position().steps == 4);
    CHECK(driver.ending().heading == "Solved!");
    CHECK(driver.shows("Par 4"));
}

TEST_CASE("On a board that takes 80 moves, hints lead home without waiting for the shortest line") {
    Driver driver(game_of(kSpecBoard));
    drop_text(driver, "puzzle: slide\nstart: first 15 14 8 12 10 11 9 13 2 6 5 1 3 7 4 0");
    driver.app().start_advisors();
    const auto& advisor = driver.screen().advisor_as<slide::SlideAdvisor>();
    while (!advisor.has_hint()) {
        std::this_thread::sleep_for(1ms);
        driver.send({.type = SDL_USEREVENT});
    }
    CHECK_FALSE(advisor.is_shortest());
    const std::size_t length = advisor.line().size();
    CHECK(length >= 80);
    driver.take_help(SDLK_h);
    CHECK(driver.shows(fmt::format("At most {} left", length)));
    for (std::size_t move = 0; move < length && !driver.session().is_over(); ++move)
        driver.keys({SDLK_h, SDLK_SPACE});
    CHECK(driver.session().is_won());
}

TEST_CASE("Numbers can be hidden, the whole picture costs no move, and par needs no coach") {
    Driver driver(game_of(kSpecBoard));
    driver.settings().coach = false;
    drop_text(driver, "puzzle: slide\nstart: last 0 1 2 4 5 3 7 8 6");
    driver.let_coach_think();
    CHECK(driver.shows("Par 4"));
    CHECK(driver.shows("7"));
    driver.key(SDLK_k);
    CHECK_FALSE(driver.shows("7"));

    driver.key(SDLK_e);
    CHECK(driver.shows("Back to the tiles"));
    driver.key(SDLK_UP);
    CHECK(driver.shows("See the whole picture"));
    CHECK(driver.session().game().move_count() == 0);
}

TEST_CASE("A photo is cropped to its middle, and turned as its camera noted") {
    const TempFolder folder;
    REQUIRE(IMG_SaveJPG(wide_picture().get(), (folder / "a.jpg").c_str(), 95) == 0);
    const auto [orientation, corner] = GENERATE(table<char, std::string>({{1, "top left"},
                                                                          {2, "top right"},
                                                                          {3, "bottom right"},
                                                                          {4, "bottom left"},
                                                                          {6, "top right"},
                                                                          {7, "bottom right"},
                                                                          {8, "bottom left"}}));
    const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                             orientation + std::string(6, '\0');
    // First in the file as cameras put it, or after the JFIF header as editors do.
    const std::size_t place = GENERATE(2U, 20U);
    const ui::Surface photo = ui::read_photo(read_file(folder / "a.jpg").insert(place, exif), 100);
    REQUIRE(photo->w == 32);
    CHECK(red_corner(photo) == corner);

    folder.write("a.png", ui::to_png(wide_picture()));
    const std::string chunk = "\0\0\0\x1a"s + "eXIf" + exif.substr(10) + std::string(4, '\0');
    CHECK(red_corner(ui::read_photo(read_file(folder / "a.png").insert(33, chunk), 100)) == corner);
}

TEST_CASE("Choose leads to the player's pictures, with previews, and one of them becomes the puzzle") {
    const TempHome home;
    const std::string pictures = GENERATE("Pictures", "Bilder");
    if (pictures == "Bilder") home.write("user-dirs.dirs", "# Comment\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    home.write(pictures + "/Holiday/beach.PNG", ui::to_png(wide_picture()));
    home.write(pictures + "/broken.jpg", "hello");
    home.write(pictures + "/notes.txt", "hello");
    Driver driver(game_of(kSpecBoard));
    turn_to(driver, "slide");
    const auto press = [&](const std::string& text) {
        driver.wait(1s);
        driver.click_text(text);
        dynamic_cast<slide::SlideView&>(driver.screen().view()).wait_for_thumbnails();
    };
    const auto red_area = [&] { return std::ranges::count(driver.frame(), 0xffff0000); };

    driver.key(SDLK_c);
    press("Own picture…");
    CHECK(driver.shows("Or drop a PNG or JPEG on the window."));
    CHECK(driver.shows("No preview"));
    CHECK_FALSE(driver.shows("notes"));
    press("broken");
    CHECK(mentions(driver.last_message(), "broken"));
    press("Holiday");
    CHECK(red_area() > 1000);
    press("beach");
    driver.context().own_picture.wait_until_idle();
    driver.send({.type = SDL_USEREVENT});
    CHECK(driver.context().screens.depth() == 0);
    CHECK(red_area() > 10000);
}

TEST_CASE("A dropped picture is kept for next time, and a bad one changes nothing") {
    const TempFolder data;
    data.write("mine.png", ui::to_png(wide_picture()));
    const std::string png = read_file(data / "mine.png");
    const auto shows_red = [](Driver& driver) {
        return std::ranges::count(driver.frame(), 0xffff0000) > 1000;
    };
    {
        Driver driver(data.path());
        drop_file(driver,
                  data.write("huge.png", std::string(png).replace(16, 8, "\0\0\x3e\x81\0\0\x1f\x40"s)));
        CHECK(
            mentions(driver.last_message(), "16001 × 8000 pixels is more than the limit of 128 megapixels"));
        drop_file(driver, data.write("cut.png", png.substr(0, 60)));
        CHECK(mentions(driver.last_message(), "damaged"));
        drop_file(driver, data.write("words.jpg", "hello"));
        CHECK(mentions(driver.last_message(), "not a PNG or JPEG"));
        CHECK(driver.session().type().name == "fruitdrop");
        drop_file(driver, data.write("mine.jfif", png));
        CHECK(shows_red(driver));
    }
    std::filesystem::remove(data / "mine.png");
    Driver later(data.path());
    turn_to(later, "slide");
    CHECK(shows_red(later));
}

}  // namespace fruitdrop::test
