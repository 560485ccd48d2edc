#include "widgets/shell/command_palette.h"

#include "models/roles.h"
#include "widgets/common/find_box.h"
#include "widgets/common/parts.h"
#include "widgets/common/row_list.h"

#include <QDialog>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

namespace steward {
namespace {

QStandardItem *commandRow(const QString &title, const QString &keys)
{
    auto *item = new QStandardItem(title);
    if (!keys.isEmpty())
        item->setData(QVariant::fromValue(QList<Sign>{{Tone::Plain, keys}}), TrailingRole);
    item->setAccessibleDescription(keys);
    return item;
}

QStandardItem *commandRow(QAction *action)
{
    QStandardItem *item = commandRow(action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
    item->setData(QVariant::fromValue(action), IdRole);
    return item;
}

void openList(QWidget *window, const QString &title, const QList<QStandardItem *> &rows)
{
    auto *dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(480, 520);
    auto *all = new QStandardItemModel(dialog);
    all->appendColumn(rows);
    auto *shown = new QSortFilterProxyModel(dialog);
    shown->setSourceModel(all);
    shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto *filter = new FindBox(Tr::tr("Type a command"));
    auto *list = new RowList(title, RowList::oneLine, shown);
    list->setEmptyText(Tr::tr("Nothing matches."));
    list->setCurrentIndex(shown->index(0, 0));
    dialog->setLayout(column({row({filter}, 0, {10, 10, 10, 8}), list}));

    const auto choose = [=] {
        auto *action = list->currentIndex().data(IdRole).value<QAction *>();
        dialog->accept();
        if (action)
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    };
    QObject::connect(filter, &FindBox::textChanged, dialog, [=](const QString &text) {
        shown->setFilterFixedString(text);
        list->setCurrentIndex(shown->index(0, 0));
    });
    QObject::connect(filter, &FindBox::movedDown, list, [=] {
        list->setCurrentIndex(shown->index(std::min(1, shown->rowCount() - 1), 0));
        list->setFocus();
    });
    QObject::connect(filter, &FindBox::stepped, dialog, choose);
    QObject::connect(list, &RowList::activated, dialog, choose);
    dialog->open();
}

} // namespace

void showCommandPalette(QWidget *window, const QList<QAction *> &actions)
{
    QList<QStandardItem *> rows;
    for (QAction *action : actions) {
        if (action->isEnabled())
            rows << commandRow(action);
    }
    openList(window, Tr::tr("Commands"), rows);
}

void showShortcutSheet(QWidget *window, const QList<QAction *> &actions)
{
    QList<QStandardItem *> rows{commandRow(Tr::tr("Answer the Ask"), "1 – 4")};
    for (QAction *action : actions) {
        if (!action->shortcut().isEmpty())
            rows << commandRow(action);
    }
    openList(window, Tr::tr("Keyboard shortcuts"), rows);
}

} // namespace steward
