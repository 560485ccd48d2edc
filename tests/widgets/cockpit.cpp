#include "widgets/cockpit.h"

#include <QApplication>

namespace steward {

Cockpit::Cockpit()
{
    window.show();
    std::ignore = QTest::qWaitForWindowActive(&window);
}

QAbstractButton *Cockpit::button(const QString &words)
{
    for (QAbstractButton *candidate : window.findChildren<QAbstractButton *>()) {
        if (candidate->isVisible() && candidate->isEnabled() &&
            (candidate->text() + candidate->accessibleName()).startsWith(words))
            return candidate;
    }
    return nullptr;
}

void Cockpit::click(const QString &words)
{
    if (QTest::currentTestFailed())
        return;
    QTRY_VERIFY2_WITH_TIMEOUT(button(words), qPrintable(words + '\n' + text()), patience);
    QTest::qWait(ClickGuard::settleMs + 50);
    QVERIFY(button(words));
    QTest::mouseClick(button(words), Qt::LeftButton);
}

void Cockpit::tick(const QString &words)
{
    if (QTest::currentTestFailed())
        return;
    QTRY_VERIFY2_WITH_TIMEOUT(button(words), qPrintable(words + '\n' + text()), patience);
    QTest::mouseClick(button(words), Qt::LeftButton, {}, {8, button(words)->height() / 2});
}

void Cockpit::clickRow(const QString &list, const QString &title)
{
    const auto row = [&] {
        const auto *view = find<QAbstractItemView>(list);
        return view ? view->model()
                          ->match(view->model()->index(0, 0), Qt::DisplayRole, title, 1,
                                  Qt::MatchStartsWith | Qt::MatchRecursive)
                          .value(0)
                    : QModelIndex();
    };
    QTRY_VERIFY2_WITH_TIMEOUT(row().isValid(), qPrintable(title + '\n' + text()), patience);
    auto *view = find<QAbstractItemView>(list);
    view->scrollTo(row());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, QApplication::keyboardModifiers(),
                      view->visualRect(row()).center());
}

void Cockpit::waitFor(const QString &text)
{
    if (!QTest::currentTestFailed())
        QTRY_VERIFY2_WITH_TIMEOUT(this->text().contains(text), qPrintable(text + '\n' + this->text()), patience);
}

void Cockpit::press(QKeyCombination keys)
{
    QTest::keyClick(QApplication::focusWindow(), keys.key(), keys.keyboardModifiers());
}

void Cockpit::type(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

QString Cockpit::text()
{
    QStringList lines;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (const auto *label = qobject_cast<QLabel *>(widget); label && label->isVisible())
            lines << label->text();
        else if (const auto *browser = qobject_cast<QTextBrowser *>(widget); browser && browser->isVisible())
            lines << browser->toPlainText();
    }
    return lines.join('\n');
}

} // namespace steward
