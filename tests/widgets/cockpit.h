#pragma once

#include "support/world.h"
#include "widgets/shell/main_window.h"

namespace steward {

// The real window over a real engine, worked as a person would: by what things are called.
struct Cockpit {
    Cockpit();

    template <class T> T *find(const QString &name = {})
    {
        for (T *widget : window.findChildren<T *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
                return widget;
        }
        return nullptr;
    }
    // The visible, enabled button whose words start so.
    QAbstractButton *button(const QString &words);
    // These wait for what they name, and fail the test if it never comes.
    void click(const QString &words);
    void tick(const QString &words);
    void clickRow(const QString &list, const QString &title);
    void waitFor(const QString &text);

    void press(QKeyCombination keys);
    void type(const QString &text);
    QString text();

    Engine engine;
    MainWindow window{engine, {}};
};

} // namespace steward
