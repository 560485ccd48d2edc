#pragma once

#include <QLineEdit>

namespace steward {

// A search field: Enter finds the next match, Shift+Enter the one before, Escape clears it.
class FindBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FindBox(const QString &name);
    void open();

signals:
    void stepped(bool forward);
    void movedDown();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace steward
