#pragma once

#include <QDialog>

namespace steward {

// Stands between a key or click and something that can't be undone. Enter declines.
class ConfirmDialog : public QDialog {
    Q_OBJECT

public:
    // `details` are others' words, each shown as plain text.
    ConfirmDialog(const QString &question, const QString &consequence, const QStringList &details, const QString &goOn,
                  QWidget *parent);
};

} // namespace steward
