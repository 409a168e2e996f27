#include "base/asset_files.hpp"
#include "shell/screen/page.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

constexpr std::string_view kColors =
    R"("tiles": ["#F00", "00ff00", "#00f", "#111", "#222", "#333", "#444", "#555", "#666"])";

void write_theme(const TempFolder& data, const std::string& id) {
    data.write("themes/" + id + "/theme.json",
               "\uFEFF{\"name\": \"Mine {}\",\r\n" + std::string(kColors) + "}");
    for (int kind = 1; kind <= kMostKinds; ++kind) {
        data.write("themes/" + id + "/" + std::to_string(kind) + ".svg",
                   R"(<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>)");
    }
}

}  // namespace

TEST_CASE("A player's own theme is found by its folder or its name") {
    const TempFolder data;
    write_theme(data, "mine");
    const Assets loaded = load_assets(data.path());
    CHECK(loaded.themes.problems().empty());
    REQUIRE(loaded.themes.find("MINE {}") == &loaded.themes.all().back());
    CHECK(loaded.themes.find("mine")->look(1).tile == 0xff0000);
    CHECK(loaded.themes.find("mine")->look(2).juice == 0x00ff00);
}

TEST_CASE("The game's themes pass the checks of a player's own, which are never locked") {
    const TempFolder data;
    std::filesystem::copy(asset_folder() / "themes", data / "themes",
                          std::filesystem::copy_options::recursive);
    const Assets loaded = load_assets(data.path());
    CHECK(loaded.themes.problems().empty());

    ui::Offscreen display(ui::kSmallestWindow);
    Profile profile(std::nullopt);
    App app(loaded, display, profile, {cli::all_games()});
    app.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_o}}}, 0ms);
    const auto row = std::ranges::find(app.context().screens.page()->controls(), "theme", &ui::Control::id);
    CHECK(std::get<ui::Choice>(row->widget).options.size() == loaded.themes.all().size());
}

TEST_CASE("A broken theme is reported and skipped") {
    const auto [file, contents, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"theme.json", "{\n\"tiles\": [,]}", "theme.json: parse error at line 2"},
        {"theme.json", "[]", "'tiles' must list 9 colours"},
        {"theme.json", R"({"tiles": ["red", 2, 3, 4, 5, 6, 7, 8, 9]})", "'red' is not a colour"},
        {"4.svg", "", "4.svg is not an SVG"},
        {"5.svg", R"(<svg viewBox="0 0 9 9"><text>5</text></svg>)", "5.svg is not an SVG"},
    }));
    const TempFolder data;
    write_theme(data, "broken");
    data.write("themes/broken/" + file, contents);
    const Assets loaded = load_assets(data.path());
    CHECK(loaded.themes.all().size() == assets().themes.all().size());

    ui::Offscreen display(ui::kSmallestWindow);
    Profile profile(std::nullopt);
    profile.settings().theme = "broken";
    App app(loaded, display, profile, {cli::all_games()});
    CHECK(app.context().theme().id == "fruit");
    CHECK(mentions(app.context().messages.recent().at(0).text, cause));
}

TEST_CASE("Each look chosen in the settings changes the play screen") {
    Driver driver(game_of(kSpecBoard), {800, 640});
    driver.settings().reduced_motion = true;
    std::vector<Frame> seen{driver.frame()};
    for (const char* value : {"Fruit", "High contrast", "Dark", "Normal"}) {
        driver.key(SDLK_o);
        driver.click_text(value);
        driver.key(SDLK_ESCAPE);
        CHECK(std::ranges::count(seen, driver.frame()) == 0);
        seen.push_back(driver.frame());
    }
}

}  // namespace fruitdrop::test
