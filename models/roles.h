#pragma once

#include "audit/merge_card.h"

#include <QMetaType>

namespace steward {

// Rows share one shape: a title (Qt::DisplayRole), a line under it, and small marks around them.
enum Role {
    DetailRole = Qt::UserRole,
    IdRole,
    LeadingRole, // QList<Sign>, before the title
    TrailingRole, // QList<Sign>, at the end
    HeadingRole, // true for a row that names a group
};

// Tool tips guess whether they hold HTML. This settles it.
inline QString plainTip(const QString &text)
{
    return "<p style='white-space: pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

} // namespace steward
