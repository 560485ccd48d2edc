#include "widgets/pull/confirm_dialog.h"

#include "domain/text.h"
#include "widgets/common/parts.h"
#include "widgets/common/rich_text.h"

#include <QPushButton>

namespace steward {

ConfirmDialog::ConfirmDialog(const QString &question, const QString &consequence, const QStringList &details,
                             const QString &goOn, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(question);
    auto *back = new QPushButton(tr("Go back"));
    auto *confirm = new QPushButton(goOn);
    back->setProperty("role", "primary");
    confirm->setAutoDefault(false);
    QBoxLayout *whole =
        column({column({plainLabel("title", question), plainLabel("", consequence)}, 8, {20, 16, 20, 14})});
    if (!details.isEmpty()) {
        auto *list = new RichText(question);
        QString page;
        for (const QString &detail : details)
            page += html::boxed(html::paragraph(firstPart(detail, 2000)));
        list->present(page);
        whole->addWidget(rule());
        whole->addWidget(sidePanel(column({list})), 1);
        whole->addWidget(rule());
    }
    whole->addLayout(row({Stretch(), confirm, back}, 8, {20, 12, 20, 14}));
    setLayout(whole);
    resize(details.isEmpty() ? QSize(480, whole->totalHeightForWidth(480)) : QSize(600, 320));
    connect(back, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &QDialog::accept);
    back->setDefault(true);
    back->setFocus();
}

} // namespace steward
