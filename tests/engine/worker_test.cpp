#include "engine/background_result.hpp"
#include "support/catch.hpp"

namespace fruitdrop::test {

TEST_CASE("A background task that throws gives no answer, and the next one runs") {
    Worker worker;
    Pondering<int> answer(worker, [] {});
    answer.ask([](const std::stop_token& /*stop*/) -> int { throw std::bad_alloc(); });
    worker.wait_until_idle();
    CHECK_FALSE(answer.take());

    answer.ask([](const std::stop_token& /*stop*/) { return 7; });
    worker.wait_until_idle();
    CHECK(answer.take() == 7);
}

}  // namespace fruitdrop::test
