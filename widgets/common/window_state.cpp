#include "widgets/common/window_state.h"

#include <QSplitter>

namespace steward {

QSettings remembered()
{
    return {Paths::standard().config + "/window.ini", QSettings::IniFormat};
}

void rememberSizes(QSplitter *splitter, const QString &name, const QList<int> &sizes)
{
    splitter->setSizes(sizes);
    splitter->restoreState(remembered().value(name).toByteArray());
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { remembered().setValue(name, splitter->saveState()); });
}

} // namespace steward
