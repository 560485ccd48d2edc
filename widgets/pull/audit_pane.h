#pragma once

#include "engine/engine.h"
#include "widgets/common/find_box.h"
#include "widgets/common/parts.h"

#include <QTimer>

namespace steward {

class AuditView;

class AuditPane : public QWidget {
    Q_OBJECT

public:
    explicit AuditPane(Engine &engine);
    void setRun(const Run &run);
    void find() { m_find->open(); }
    void exportLog();
    // Find and export, for the owner to place.
    QWidget *tools() const { return m_bar; }

signals:
    void findingWanted(const QString &findingId);
    void placeWanted(const QString &place);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void render();
    void follow(const QUrl &url);
    void search(bool forward);

    Engine &m_engine;
    Run m_run;
    QTimer m_soon;
    int m_renderings = 0;
    FindBox *m_find;
    QWidget *m_bar;
    QLabel *m_empty = plainLabel("muted");
    AuditView *m_view = nullptr; // costly, so made when first needed
};

} // namespace steward
