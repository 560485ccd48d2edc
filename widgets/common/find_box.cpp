#include "widgets/common/find_box.h"

#include <QKeyEvent>

namespace steward {

FindBox::FindBox(const QString &name)
{
    setAccessibleName(name);
    setPlaceholderText(name);
}

void FindBox::open()
{
    setFocus();
    selectAll();
}

void FindBox::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit stepped(!event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_Down)
        emit movedDown();
    else if (event->key() == Qt::Key_Escape && !text().isEmpty())
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace steward
