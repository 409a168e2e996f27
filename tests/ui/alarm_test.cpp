#include "ui/alarm.hpp"

#include "support/catch.hpp"

namespace fruitdrop::test {

TEST_CASE("An alarm ends an endless wait") {
    const ui::Subsystem events(SDL_INIT_EVENTS);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    const ui::Alarm alarm(ui::Time(5));

    SDL_Event event;
    REQUIRE(ui::wait_for_event(event, ui::kNever));
    CHECK(event.type == ui::Alarm::kEvent);
}

}  // namespace fruitdrop::test
