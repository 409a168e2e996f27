#include "games/slide/advisor.hpp"

#include "games/slide/solver.hpp"

namespace fruitdrop::slide {

void SlideAdvisor::follow(const Game& game, std::span<const Goal> /*goals*/) {
    const auto& slide = static_cast<const GameOf<Rules>&>(game);
    if (start_ != slide.start()) rest();
    if (position_ == slide.position()) return;
    carry_line_to(slide.position());
    start_ = slide.start();
    position_ = slide.position();
    if (settled_) return search_.forget();
    search_.ask([needs_par = is_exact(start_) && !par_, now = position_,
                 start = start_](const std::stop_token& stop) {
        Answer answer{solve(now, stop)};
        if (!needs_par) return answer;
        if (const auto whole = now == start ? answer.line : solve(start, stop))
            answer.par = static_cast<int>(whole->size());
        return answer;
    });
}

/// A line stays good when the player strays from it, by way of the steps back. So hints never go in circles.
void SlideAdvisor::carry_line_to(const Position& next) {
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

void SlideAdvisor::rest() {
    search_.forget();
    start_ = position_ = {};
    par_.reset();
    line_.reset();
    settled_ = false;
}

void SlideAdvisor::take_news() {
    std::optional<Answer> answer = search_.take();
    if (!answer) return;
    if (answer->par) par_ = answer->par;
    if (!line_ || answer->line.value().size() < line_->size()) line_ = std::move(answer->line);
    settled_ = true;
}

}  // namespace fruitdrop::slide
