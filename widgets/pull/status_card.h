#pragma once

#include "widgets/common/parts.h"

namespace steward {

// The merge verdict, what the run is doing, or what went wrong and what to do about it.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard();
    // `live` is empty until the forge has answered about a ready run.
    void present(const Run &stored, bool queued, const std::optional<Result<LiveState>> &live);

private:
    void say(Tone tone, const QString &title, const QString &words, const QList<Sign> &signs = {},
             const QStringList &caveats = {});
    void presentReady(const Run &run, const std::optional<Result<LiveState>> &live);

    QLabel *m_title = plainLabel("heading");
    QLabel *m_words = plainLabel();
    QLabel *m_signs = plainLabel();
    QLabel *m_caveats = plainLabel("muted");
};

} // namespace steward
