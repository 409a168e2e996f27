#include "support/language.hpp"

#include "base/catalogue.hpp"
#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

std::vector<std::string> words_on_show(Driver& driver) {
    driver.wait(10s);
    std::vector<std::string> words;
    for (const DrawnText& drawn : driver.texts()) words.push_back(drawn.text);
    return words;
}

/// The words of Settings, of Home beneath it, and of the game beneath that. `choose` is called in
/// Settings.
std::vector<std::string> words_of_each_screen(const GameEntry& entry,
                                              const std::function<void(Driver&)>& choose) {
    Driver driver(game_of(kSpecBoard));
    driver.settings().reduced_motion = true;
    driver.context().screens.turn_to(driver.context().screens.screen_of(entry));
    driver.screen().change_game(&Session::open, entry.type.deal({}, 7));
    driver.keys({SDLK_HOME, SDLK_o});
    REQUIRE(driver.context().screens.depth() == 2);
    driver.draw();
    choose(driver);
    std::vector<std::string> words;
    for (int screen = 0; screen < 3; ++screen) {
        std::ranges::copy(words_on_show(driver), std::back_inserter(words));
        driver.key(SDLK_ESCAPE);
    }
    return words;
}

std::filesystem::path catalogue_file(std::string_view code) {
    return asset_folder() / "locale" / code / "LC_MESSAGES/fruitdrop.mo";
}

}  // namespace

TEST_CASE("A language chosen in Settings reaches every screen that is open", "[sweep]") {
    for (const GameEntry& entry : cli::all_games()) {
        CAPTURE(entry.type.name);
        const auto words_on_system = [&](const std::string& code) {
            const InLanguage system(code);
            return words_of_each_screen(entry, [](Driver& driver) {
                driver.settings().language = "de";
                driver.send({.type = SDL_USEREVENT});
            });
        };
        CHECK(words_on_system("es") == words_on_system("de"));
    }
}

TEST_CASE("The Language row steps through the languages, and is stored") {
    const InLanguage system("es");
    const TempFolder folder;
    {
        Driver driver(folder.path());
        driver.key(SDLK_o);
        REQUIRE(driver.shows("Ajustes"));
        driver.click_text(tr("System"));
        CHECK(driver.shows("Settings"));
        driver.click_text("English");
        CHECK(driver.shows("Einstellungen"));
    }
    use_language("");
    Driver driver(folder.path());
    driver.key(SDLK_o);
    CHECK(driver.shows("Einstellungen"));
    driver.click_text("Deutsch");
    driver.click_text("Español");
    CHECK(driver.settings().language.empty());
    CHECK(driver.shows("Ajustes"));
}

TEST_CASE("A count chooses the form, and a text with no translation stays English") {
    const InLanguage system("de");
    CHECK(tr_count("{} result", "{} results", 1) == "1 Ergebnis");
    CHECK(tr_count("{} result", "{} results", 0) == "0 Ergebnisse");
    CHECK(tr_count("{} quince", "{} quinces", 2) == "2 quinces");
    CHECK(tr("").empty());
    use_language("from a later release");
    CHECK(tr("Settings") == "Einstellungen");
}

TEST_CASE("Every catalogue is offered, and has the plural rule that the game applies") {
    std::size_t catalogues = 0;
    for (const auto& folder : std::filesystem::directory_iterator(asset_folder() / "locale")) {
        const std::string code = folder.path().filename().string();
        CAPTURE(code);
        CHECK(std::ranges::count(kLanguages, code, &Language::code) == 1);
        CHECK(mentions(read_file(catalogue_file(code)), "nplurals=2; plural=(n != 1);"));
        ++catalogues;
    }
    // English is the one language that has no catalogue.
    CHECK(catalogues == kLanguages.size() - 1);
}

TEST_CASE("A catalogue that is cut short is refused") {
    const std::string whole = read_file(catalogue_file("de"));
    REQUIRE(Catalogue(whole).find("Settings", 0) == "Einstellungen");
    for (const std::size_t length : {std::size_t{0}, std::size_t{19}, std::size_t{100}, whole.size() - 2})
        CHECK_THROWS_AS(Catalogue(whole.substr(0, length)), InputError);
}

}  // namespace fruitdrop::test
