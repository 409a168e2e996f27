#include "games/slide/advisor.hpp"

#include "games/slide/solver.hpp"

namespace fruitdrop::slide {

void SlideAdvisor::follow(const Game& game, const LevelInfo& /*level*/) {
    const auto& slide = static_cast<const GameOf<Rules>&>(game);
    turn_to_deal(slide.start());
    if (position_ == slide.position()) return;
    adapt_line_to(slide.position());
    position_ = slide.position();
    if (settled_) return search_.forget();
    const bool par_search_covers_it = !par_ && position_.tiles == start_.tiles;
    search_.ask([this, now = position_, par_search_covers_it](const std::stop_token& stop) {
        if (is_exact(now)) {
            Answer good{solve(now, stop, Effort::Instant)};
            if (par_search_covers_it) return good;
            search_.offer(std::move(good), stop);
        }
        return Answer{solve(now, stop), /*is_last=*/true};
    });
}

void SlideAdvisor::stand_by(const Game& game) {
    turn_to_deal(static_cast<const GameOf<Rules>&>(game).start());
    forget_line();
}

void SlideAdvisor::turn_to_deal(const Position& start) {
    if (start_ == start) return;
    rest();
    start_ = start;
    if (is_exact(start))
        par_search_.ask([start](const std::stop_token& stop) {
            return Answer{solve(start, stop), /*is_last=*/true};
        });
}

/// When the player strays from the line, the steps back are put in front of it, so hints never go in circles.
void SlideAdvisor::adapt_line_to(const Position& next) {
    const int tile = line_ ? position_.at(next.place_of(kGap)) : kGap;
    if (!line_ || Rules::after(position_, tile).value_or(Position{}).tiles != next.tiles) {
        line_.reset();
        settled_ = false;
        return;
    }
    const std::vector<int> steps = run_to(position_, tile);
    const std::size_t length = line_->size();
    line_ = line_after(*line_, steps);
    settled_ = settled_ && line_->size() + steps.size() == length;
}

void SlideAdvisor::forget_line() {
    search_.forget();
    position_ = {};
    line_.reset();
    settled_ = false;
}

void SlideAdvisor::rest() {
    forget_line();
    par_search_.forget();
    start_ = {};
    par_.reset();
}

void SlideAdvisor::poll_results() {
    if (std::optional<Answer> answer = search_.take()) take(std::move(*answer));
    std::optional<Answer> whole = par_search_.take();
    if (!whole) return;
    par_ = static_cast<int>(whole->line.value().size());
    if (position_.tiles == start_.tiles) take(std::move(*whole));
}

void SlideAdvisor::take(Answer answer) {
    if (!line_ || answer.line.value().size() < line_->size()) line_ = std::move(answer.line);
    settled_ = settled_ || answer.is_last;
}

bool SlideAdvisor::is_shortest() const {
    return settled_ && is_exact(position_);
}

void SlideAdvisor::wait_until_idle() {
    search_.wait_until_idle();
    par_search_.wait_until_idle();
}

}  // namespace fruitdrop::slide
