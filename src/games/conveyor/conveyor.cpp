#include "games/conveyor/conveyor.hpp"

#include <numeric>

#include "base/values.hpp"
#include "core/random.hpp"

namespace fruitdrop::conveyor {
namespace {

constexpr int kFlashTicks = 30;
constexpr int kRestTicks = 150;
constexpr int kPointsForEmptyCell = 100;
constexpr int kMostPoints = 999'999'999;
constexpr int kLongestWait = 60 * kTicksASecond;
constexpr int kHurriedSpeed = 4;

/// Kinds come from a bag that holds three of each, so none is ever long in coming. The arcade rules add a
/// wild one.
Rider next_rider(const Position& position) {
    const int kinds = position.this_wave().kinds;
    const int bag_size = 3 * kinds + (position.is_arcade ? 1 : 0);
    std::vector<int> bag(static_cast<std::size_t>(bag_size));
    std::iota(bag.begin(), bag.end(), 0);
    const auto [bag_number, place] = std::div(position.dealt, bag_size);
    const std::uint64_t wave_seed =
        Random::stream(position.seed, static_cast<std::uint64_t>(position.wave)).next();
    Random::stream(wave_seed, static_cast<std::uint64_t>(bag_number)).shuffle(bag);
    const int lane =
        Random::stream(~wave_seed, static_cast<std::uint64_t>(position.dealt)).between(0, kLanes - 1);
    const int drawn = bag.begin()[place];
    return {lane, drawn == 3 * kinds ? kWild : static_cast<Kind>(1 + drawn % kinds)};
}

void score(Position& position, Tick& report, int points) {
    report.points += points;
    position.points = std::min(kMostPoints, position.points + points);
}

void achieve(Position& position, Goal goal, int amount) {
    if (position.this_wave().goal == goal) position.achieved += amount;
}

void look_for_rows(Position& position) {
    if (position.flash == 0 && !rows_in(position.bin).empty()) position.flash = kFlashTicks;
    if (position.flash == 0) position.chain = 0;
}

/// Puts a fruit on top of a lane of the bin, or returns false if the lane is full.
bool put_in_bin(Position& position, int lane, Kind kind) {
    const int height = height_of(position.bin, lane);
    if (height == kDepth) return false;
    position.bin.set({lane, height}, kind);
    look_for_rows(position);
    return true;
}

void clear_rows(Position& position, Tick& report) {
    report.vanished = rows_in(position.bin);
    report.chain = ++position.chain;
    score(position, report, points_for(report.vanished, report.chain));
    achieve(position, Goal::Points, report.points);
    for (const Row& row : report.vanished) {
        achieve(position, Goal::Lines, 1);
        if (row.direction == Direction::Horizontal) achieve(position, Goal::Horizontals, 1);
        if (row.direction == Direction::Diagonal) achieve(position, Goal::Diagonals, 1);
    }
    remove(position.bin, report.vanished);
    look_for_rows(position);
}

void run_belt(Position& position, Tick& report) {
    const Wave wave = position.this_wave();
    for (Rider& rider : position.belt) ++rider.age;
    if (--position.next_rider_in == 0) {
        position.belt.push_back(next_rider(position));
        ++position.dealt;
        position.next_rider_in = wave.interval;
    }
    if (position.belt.empty() || position.belt.front().age < wave.ride) return;

    const Rider rider = position.belt.front();
    position.belt.erase(position.belt.begin());
    if (!rider.was_thrown) achieve(position, Goal::Fruit, 1);
    const int hurried = std::exchange(position.hurried, std::nullopt).value_or(0);
    if (rider.lane == position.paddle && position.stack.size() < kPaddleHolds) {
        position.stack.push_back(rider.kind);
        report.caught = rider;
        score(position, report, hurried);
        achieve(position, Goal::Points, report.points);
        return;
    }
    report.missed = rider;
    if (position.is_arcade) {
        ++position.misses;
    } else if (!put_in_bin(position, rider.lane, rider.kind)) {
        position.spilled = rider.lane;
    }
}

/// Throws the top fruit half way up the belt, or further if another would arrive too close to it.
void throw_back(Position& position) {
    const Wave wave = position.this_wave();
    const int least_apart = wave.interval / 3;
    Rider thrown{position.paddle, position.stack.back(), wave.ride / 2, /*was_thrown=*/true};
    for (const Rider& rider : position.belt) {
        if (std::abs(rider.age - thrown.age) < least_apart) thrown.age = std::max(0, rider.age - least_apart);
    }
    position.stack.pop_back();
    position.belt.insert(std::ranges::upper_bound(position.belt, thrown.age, std::greater(), &Rider::age),
                         thrown);
}

void apply_act(Position& position, Act act) {
    if (act == Act::Hurry && position.is_arcade && !position.hurried) position.hurried = 0;
    if (position.stack.empty()) return;
    if (act == Act::Turn && position.is_arcade) return throw_back(position);
    if (act == Act::Turn) std::ranges::rotate(position.stack, position.stack.begin() + 1);
    const auto next = position.is_arcade ? position.stack.end() - 1 : position.stack.begin();
    if (act == Act::Drop && put_in_bin(position, position.paddle, *next)) position.stack.erase(next);
}

}  // namespace

bool Position::is_lost() const {
    const bool is_choked = is_arcade && flash == 0 && rest == 0 && bin.fruit_count() == kLanes * kDepth;
    return spilled || misses == kMostMisses || is_choked;
}

Tick tick(Position& position) {
    Tick report;
    if (position.is_lost()) return report;
    if (position.rest > 0) {
        if (--position.rest == 0)
            position = {.seed = position.seed,
                        .wave = position.wave + 1,
                        .points = position.points,
                        .paddle = position.paddle,
                        .is_arcade = position.is_arcade,
                        .misses = position.misses};
    } else if (position.flash > 0) {
        if (--position.flash == 0) clear_rows(position, report);
    } else if (position.achieved >= position.this_wave().target) {
        score(position, report, kPointsForEmptyCell * (kLanes * kDepth - position.bin.fruit_count()));
        position.rest = kRestTicks;
        position.misses = std::max(0, position.misses - 1);
        report.won_wave = true;
    } else if (position.hurried) {
        ++*position.hurried;
        for (int step = 0; step < kHurriedSpeed && position.hurried; ++step) run_belt(position, report);
    } else {
        run_belt(position, report);
    }
    return report;
}

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{{"start", {"gentle", "brisk", "frantic"}, "gentle"},
                                             {.key = "rules",
                                              .values = {"relaxed", kArcade},
                                              .usual = kArcade,
                                              .is_switch = true,
                                              .daily_values = {"relaxed", kArcade}}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    return {.seed = seed,
            .wave = 1 + 5 * static_cast<int>(options().front().index_of(variant.at(0))),
            .is_arcade = variant.back() == kArcade};
}

std::optional<Position> Rules::after(const Position& position, const Input& input) {
    if (input.ticks < 0 || input.ticks > kLongestWait || input.lane < 0 || input.lane >= kLanes)
        return std::nullopt;
    Position next = position;
    for (int passed = 0; passed < input.ticks; ++passed) {
        if (next.is_lost()) return std::nullopt;
        tick(next);
    }
    next.paddle = input.lane;
    if (next.rest == 0 && !next.is_lost()) apply_act(next, input.act);
    return next == position ? std::nullopt : std::optional(next);
}

std::string Rules::write_start(const Position& position) {
    const std::string start = fmt::format("{} {}", position.wave, position.seed);
    return position.is_arcade ? start + " " + kArcade : start;
}

Position Rules::read_start(std::string_view text) {
    constexpr int kLatestStart = 99;
    const std::vector<std::string_view> parts = words(text);
    const bool is_arcade = parts.size() == 3 && to_lower(parts[2]) == kArcade;
    const int wave = parts.size() == 2 || is_arcade ? to_number<int>(parts[0]).value_or(0) : 0;
    if (wave < 1 || wave > kLatestStart)
        throw InputError(tr("a start is a wave from 1 to {}, and a seed", kLatestStart));
    return {.seed = read_seed(parts[1]), .wave = wave, .is_arcade = is_arcade};
}

std::string Rules::write_move(const Input& input) {
    return fmt::format("{}{}{}", input.ticks, static_cast<char>(input.act), input.lane + 1);
}

std::optional<Input> Rules::read_move(std::string_view word) {
    const std::size_t act = word.find_first_of("wdth");
    if (act == std::string_view::npos) return std::nullopt;
    const std::optional<int> ticks = to_number<int>(word.substr(0, act));
    const std::optional<std::uint8_t> lane = to_number<std::uint8_t>(word.substr(act + 1));
    if (!ticks || !lane) return std::nullopt;
    return Input{*ticks, *lane - 1, static_cast<Act>(word[act])};
}

}  // namespace fruitdrop::conveyor
