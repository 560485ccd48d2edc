#pragma once

#include <QWebEngineView>

namespace steward {

// Shows one page of HTML that may hold strangers' text. It runs no script and loads nothing else.
class AuditView : public QWebEngineView {
    Q_OBJECT

public:
    // Must be called before the application is made.
    static void prepare();

    AuditView();
    ~AuditView() override;
    Q_DISABLE_COPY_MOVE(AuditView)

    // Under the same name, the scroll position is kept.
    void present(const QString &name, const QString &html);

signals:
    void linkClicked(const QUrl &url);

private:
    QByteArray m_html;
    QUrl m_address;
};

} // namespace steward
