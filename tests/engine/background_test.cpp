#include "engine/background_result.hpp"
#include "support/catch.hpp"

namespace fruitdrop::test {

TEST_CASE("A background task that throws gives no answer, and the next one runs") {
    BackgroundResult<int> answer([] {});
    answer.ask([](const std::stop_token& /*stop*/) -> int { throw std::bad_alloc(); });
    answer.wait_until_idle();
    CHECK_FALSE(answer.take());

    answer.ask([](const std::stop_token& /*stop*/) { return 7; });
    answer.wait_until_idle();
    CHECK(answer.take() == 7);
}

}  // namespace fruitdrop::test
