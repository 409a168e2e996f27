#include "games/fruitdrop/view/board/move_sounds.hpp"

namespace fruitdrop {

std::multimap<ui::Time, std::string> sounds_of_move(const MoveEvents& events, const BoardMotion& motion) {
    // A sound is played once in a move, for the first of its causes.
    std::map<std::string, ui::Time> firsts;
    const auto add = [&](const std::string& sound, ui::Time time) {
        ui::Time& first = firsts.try_emplace(sound, time).first->second;
        first = std::min(first, time);
    };
    const auto& struck = std::get<Struck>(events.front());
    add(struck.pods.empty() ? pop_sound(struck.fruit.size()) : "burst", motion.start());
    if (const int grade = pop_grade(struck.fruit.size()); grade > 0)
        add("big" + std::to_string(grade), motion.start());
    for (const Thing& thing : struck.fruit) {
        if (thing.piece == Piece::Rainbow) add("rainbow", motion.struck_at(thing.cell));
    }
    for (const Thing& thing : struck.broken)
        add(thing.piece == Piece::Ice ? "thaw" : "smash", motion.struck_at(thing.cell));
    if (struck.new_pod) add("sprout", motion.struck_at(*struck.new_pod));
    for (const MoveEvent& event : events) {
        if (std::holds_alternative<WalkedOff>(event)) add("rescue", std::min(motion.landing(), motion.end()));
    }
    if (motion.landing() != ui::kNever) add("land", motion.landing());

    std::multimap<ui::Time, std::string> sounds;
    for (const auto& [sound, time] : firsts) sounds.emplace(time, sound);
    return sounds;
}

}  // namespace fruitdrop
