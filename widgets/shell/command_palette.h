#pragma once

#include <QAction>

namespace steward {

// Lets the person find and run one of the enabled actions by typing.
void showCommandPalette(QWidget *window, const QList<QAction *> &actions);
// Lists every action that has a key.
void showShortcutSheet(QWidget *window, const QList<QAction *> &actions);

} // namespace steward
