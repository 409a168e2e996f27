// Everything that belongs to the person playing.
#pragma once

#include <utility>

#include "play/records.hpp"
#include "play/session.hpp"
#include "play/settings.hpp"

namespace fruitdrop {

class Player {
public:
    explicit Player(Game first) : session_(std::move(first)) {
        session_.listen([this](const Change& change) {
            if (change.type == Change::Type::Moved) records_.note(session_.attempt());
        });
    }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    Session& session() { return session_; }
    Settings& settings() { return settings_; }
    [[nodiscard]] const Records& records() const { return records_; }

private:
    Session session_;
    Settings settings_;
    Records records_;
};

}  // namespace fruitdrop
