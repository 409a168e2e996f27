#include "shell/screen/reward_news.hpp"

#include "base/join.hpp"
#include "base/translate.hpp"
#include "shell/screen/game_entry.hpp"
#include "shell/screen/unlocks.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Time kBannerStay{4200};

RewardBanner banner_of(const Assets& assets, const Medal& medal) {
    return {tr("New medal"), medal.name, medal.task, reward_picture(assets, medal.id), "medal"};
}

RewardBanner banner_of(const Unlock& unlock) {
    return {unlock.type == Unlock::Type::Theme ? tr("New theme") : tr("New backdrop"), unlock.name,
            tr("{} stars have opened it. Choose it in Settings.", unlock.stars_needed), unlock.picture,
            "unlock"};
}

/// The first `medals` of the news are medals, and the rest are unlocks.
RewardBanner summary_of(const std::vector<RewardBanner>& news, int medals) {
    const int unlocks = static_cast<int>(news.size()) - medals;
    std::vector<std::string> counts;
    if (medals > 0) counts.push_back(tr_count("{} medal", "{} medals", medals));
    if (unlocks > 0) counts.push_back(tr_count("{} unlock", "{} unlocks", unlocks));
    return {tr("Your games have won"), join(counts, " · "), tr("See them all under Progress."),
            news.front().picture, news.front().sound};
}

}  // namespace

std::vector<Medal> medals_of(const AppContext& context, const Deeds& deeds) {
    std::vector<Medal> medals;
    for (const GameEntry& entry : context.games) {
        if (entry.type.facts.is_tool()) continue;
        for (Medal& medal : entry.type.facts.medals(deeds)) {
            if (context.settings().rewards.contains(medal.id)) medal.have = medal.need;
            medals.push_back(std::move(medal));
        }
    }
    return medals;
}

void RewardNews::count(std::size_t most_banners) {
    most_banners_ = most_banners;
    reader_.ask(context_.profile.store(), wake_the_loop);
}

void RewardNews::game_ended() {
    constexpr std::size_t kMostInARow = 4;
    count(kMostInARow);
}

void RewardNews::queue_news(const Deeds& deeds) {
    std::set<std::string>& told = context_.settings().rewards;
    std::vector<RewardBanner> news;
    for (const Medal& medal : medals_of(context_, deeds)) {
        if (medal.is_won() && told.insert(medal.id).second) news.push_back(banner_of(context_.assets, medal));
    }
    const int medals = static_cast<int>(news.size());
    for (const Unlock& unlock : unlocks_of(context_, deeds.levels)) {
        if (unlock.is_open && told.insert(unlock.id).second) news.push_back(banner_of(unlock));
    }
    if (news.size() > most_banners_) news = {summary_of(news, medals)};
    banners_.insert(banners_.end(), news.begin(), news.end());
    context_.profile.save_settings();
}

void RewardNews::end_banner() {
    banners_.pop_front();
    shown_at_.reset();
    was_cut_short_ = false;
}

void RewardNews::covered() {
    if (shown_at_ && std::exchange(was_cut_short_, true)) end_banner();
    shown_at_.reset();
}

void RewardNews::update(bool must_wait) {
    // Earlier games may have won something. Like the advisors, that count waits for the first frame.
    if (!most_banners_ && context_.advisors_started) count(1);
    if (const std::optional<Deeds> deeds = reader_.take()) queue_news(*deeds);

    if (shown_at_ && context_.now >= *shown_at_ + kBannerStay) end_banner();
    if (!context_.has_focus) return shown_at_.reset();
    if (shown_at_ || banners_.empty() || must_wait) return;
    shown_at_ = context_.now;
    context_.sound(banners_.front().sound);
}

void RewardNews::draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect area) const {
    if (!shown_at_) return;
    const double entered = ui::progress(context_.now, *shown_at_, glide_time());
    const double left = ui::progress(context_.now, *shown_at_ + kBannerStay - glide_time(), glide_time());
    draw_reward_banner(painter, viewport, context_.assets, area, banners_.front(),
                       ui::ease_out(entered) - left * left,
                       ui::progress(context_.now, *shown_at_ + glide_time() / 2, sparkle_time()));
}

ui::Time RewardNews::next_change() const {
    if (!shown_at_) return ui::kNever;
    const bool is_arriving = context_.now < *shown_at_ + glide_time() / 2 + sparkle_time();
    return is_arriving ? context_.now : std::max(context_.now, *shown_at_ + kBannerStay - glide_time());
}

}  // namespace fruitdrop
