#include "support/suite.h"
#include "widgets/pull/audit_view.h"

#include <QApplication>

int main(int count, char **arguments)
{
    steward::AuditView::prepare();
    const QApplication application(count, arguments);
    return steward::runSuite();
}
