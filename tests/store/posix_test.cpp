// What only POSIX lets a test bring about: a full disk, a killed process, an endless file, and some names.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "base/files.hpp"
#include "store/progress_queries.hpp"
#include "support/catch.hpp"
#include "support/other_games.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::test {
namespace {

/// While it lives, no file can be written.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit none{0, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit usual_{};
};

/// Plays on through `script`, and writes a byte to `pipe` for each move that has been made.
[[noreturn]] void play_until_killed(const TempFolder& data, const FruitGame& script, int pipe) {
    Player player(data.path(), std::nullopt);
    for (const Cell move : script.moves().subspan(player.game().moves().size())) {
        player.play(move);
        if (write(pipe, "m", 1) != 1) break;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        player.take_notices();
    }
    while (true) pause();
}

}  // namespace

TEST_CASE("A full disk keeps the old data, tells the player once, and catches up later") {
    const TempFolder data;
    finish_one_game(data);
    Player player(data.path(), game_of(kTwoEndings));
    player.store().flush();
    std::string first;
    std::string second;
    std::size_t results_while_full = 0;
    {
        const FullDisk full;
        play(player, "a1");
        first = notices(player);
        play(player, "b1");
        second = notices(player);
        results_while_full = stored_results(player).size();
    }
    CHECK(mentions(first, "Cannot save"));
    CHECK(second.empty());
    CHECK(results_while_full == 1);
    wait_until_saved(player);
    CHECK(stored_results(player).size() == 2);
}

TEST_CASE("Saving begins once a disk that was full at the start has room") {
    const TempFolder data;
    std::optional<Player> player;
    {
        const FullDisk full;
        player.emplace(data.path(), game_of(kTwoEndings));
        play(*player, "b1 c1");
    }
    CHECK(player->store().has_unsaved());
    wait_until_saved(*player);
    store::Database file = store::open_to_read(data.path()).value();
    CHECK(store::result_count(file, store::kFruitDrop) == 1);
}

TEST_CASE("On a disk that is full from the start the scores still show") {
    const TempFolder data;
    finish_one_game(data);
    std::string told;
    std::optional<int> best;
    {
        const FullDisk full;
        Player player(data.path(), game_of(kTwoEndings));
        told = notices(player);
        best = player.session().best_score();
    }
    CHECK(mentions(told, "Cannot save"));
    CHECK(best == 18);
}

TEST_CASE("A full disk keeps the old sliding picture, and leaves no part of a new file") {
    const TempFolder data;
    const TempFolder photos;
    const std::string photo = photos.write("photo.png", ui::to_png(ui::blank_surface({300, 300})));
    data.write("picture.png", "the old picture");
    Driver driver(data.path(), game_of(kTwoEndings));
    {
        const FullDisk full;
        driver.key(SDLK_s, KMOD_LCTRL);
        drop_file(driver, photo);
    }
    CHECK(read_file(data / "picture.png") == "the old picture");
    CHECK(std::filesystem::is_empty(data / "games"));
    drop_file(driver, photo);
    CHECK(mentions(read_file(data / "picture.png"), "IEND"));
}

TEST_CASE("Deleting the database or its folder under an open window loses nothing") {
    const TempFolder data;
    {
        Player player(data.path(), game_of(kTwoEndings));
        play(player, "b1 c1");
        player.store().flush();
        std::filesystem::remove_all(GENERATE(false, true) ? data.path() : data.path() / "fruitdrop.db");
        player.session().restart();
        play(player, "a1 b1");
        CHECK(mentions(notices(player), "brought back"));
    }
    Player later(data.path(), std::nullopt);
    CHECK(stored_results(later).size() == 2);
}

TEST_CASE("A new data folder is for its owner alone") {
    const TempFolder data;
    const Player player(data / "new", std::nullopt);
    CHECK(std::filesystem::status(data / "new").permissions() == std::filesystem::perms::owner_all);
}

TEST_CASE("An endless file is refused at the limit") {
    CHECK(mentions(refusal([] { read_file("/dev/zero"); }), "1 MiB"));
}

TEST_CASE("No part of the data folder's name is taken for a host or a query") {
    const TempFolder data;
    const std::string folder = "/" + data / "what?mode=ro";
    CHECK(Player(folder, game_of(kTwoEndings)).play(cell("b1")));
    CHECK(Player(folder, std::nullopt).game().move_count() == 1);
}

TEST_CASE("Killing the process at random moments loses no move") {
    const char* asked = std::getenv("FRUITDROP_KILLS");
    const int kills = to_number<int>(asked != nullptr ? asked : "").value_or(20);
    Random random(14);
    const FruitGame script = played_out(FruitGame(DealOptions{.size = {20, 20}}), random);
    const TempFolder data;
    std::size_t stored = script.moves().size();
    for (int round = 0; round < kills; ++round) {
        if (stored > script.moves().size() / 2)
            stored = Player(data.path(), script.restarted()).game().moves().size();
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) play_until_killed(data, script, ends[1]);
        close(ends[1]);

        char byte = 0;
        for (int moves = random.between(0, 6); moves > 0 && read(ends[0], &byte, 1) == 1; --moves) ++stored;
        std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 15000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(ends[0], &byte, 1) == 1) ++stored;
        close(ends[0]);

        Player resumed(data.path(), std::nullopt);
        REQUIRE(notices(resumed).empty());
        if (resumed.game().start() != script.start()) resumed.session().undo();
        const auto moves = resumed.game().moves();
        REQUIRE(moves.size() >= stored);
        REQUIRE(std::ranges::equal(moves, script.moves().first(moves.size())));
        stored = moves.size();
    }
}

}  // namespace fruitdrop::test
