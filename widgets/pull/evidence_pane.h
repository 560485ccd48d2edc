#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/rich_text.h"

#include <QPushButton>

namespace steward {

// One finding: what the app saw, and what people and bots wrote.
class EvidencePane : public QWidget {
    Q_OBJECT

public:
    EvidencePane();
    void present(const Run &run, const QString &findingId);
    // The result of "Run again", shown while that finding is.
    void presentProbe(const QString &runId, const QString &findingId, const Result<Check> &check);

signals:
    void probeWanted(const QString &findingId);
    void placeWanted(const QString &place);
    void overruled(const QString &findingId, steward::Verdict verdict);

private:
    void render();

    Run m_run;
    QString m_findingId;
    std::optional<Result<Check>> m_again;
    bool m_probing = false;
    RichText *m_text;
    QPushButton *m_probe;
    QPushButton *m_place;
    QPushButton *m_overrule;
};

} // namespace steward
