#include "widgets/pull/audit_view.h"

#include "widgets/common/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLoggingCategory>
#include <QWebEngineNavigationRequest>
#include <QWebEngineProfile>
#include <QWebEngineSettings>
#include <QWebEngineUrlRequestInterceptor>
#include <QWebEngineUrlRequestJob>
#include <QWebEngineUrlScheme>
#include <QWebEngineUrlSchemeHandler>

#include <unistd.h>

namespace steward {
namespace {

constexpr const char *ownScheme = "steward";

// setHtml would stop at 2 MB.
class PageServer : public QWebEngineUrlSchemeHandler {
public:
    PageServer(const QByteArray &html, QObject *parent) : QWebEngineUrlSchemeHandler(parent), m_html(html) {}

    void requestStarted(QWebEngineUrlRequestJob *job) override
    {
        auto *page = new QBuffer(job);
        page->setData(m_html);
        job->reply("text/html", page);
    }

private:
    const QByteArray &m_html;
};

class OnlyThePage : public QWebEngineUrlRequestInterceptor {
public:
    using QWebEngineUrlRequestInterceptor::QWebEngineUrlRequestInterceptor;

    void interceptRequest(QWebEngineUrlRequestInfo &request) override
    {
        request.block(request.requestUrl().scheme() != ownScheme ||
                      request.resourceType() != QWebEngineUrlRequestInfo::ResourceTypeMainFrame);
    }
};

} // namespace

void AuditView::prepare()
{
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    // With OpenGL, the first page would close and reopen the whole window, and draw all of it that way.
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("QTWEBENGINE_CHROMIUM_FLAGS", "--disable-gpu");
    QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
    if (geteuid() == 0) // Chromium's sandbox refuses root
        qputenv("QTWEBENGINE_DISABLE_SANDBOX", "1");
    QWebEngineUrlScheme::registerScheme(QWebEngineUrlScheme(ownScheme));
}

AuditView::AuditView()
{
    // Off the record. It outlives the view, since Chromium may still be loading when that goes.
    auto *profile = new QWebEngineProfile(QCoreApplication::instance());
    profile->installUrlSchemeHandler(ownScheme, new PageServer(m_html, this));
    profile->setUrlRequestInterceptor(new OnlyThePage(profile));
    setPage(new QWebEnginePage(profile, this));
    for (const auto attribute : {QWebEngineSettings::JavascriptEnabled, QWebEngineSettings::AutoLoadImages,
                                 QWebEngineSettings::AutoLoadIconsForPage, QWebEngineSettings::FocusOnNavigationEnabled,
                                 QWebEngineSettings::NavigateOnDropEnabled, QWebEngineSettings::WebGLEnabled})
        settings()->setAttribute(attribute, false);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(page(), &QWebEnginePage::navigationRequested, this, [this](QWebEngineNavigationRequest &request) {
        if (request.url().adjusted(QUrl::RemoveFragment) == m_address)
            return;
        request.reject();
        if (request.navigationType() == QWebEngineNavigationRequest::LinkClickedNavigation)
            emit linkClicked(request.url());
    });
}

// The page must go before what serves it.
AuditView::~AuditView()
{
    delete page();
}

void AuditView::present(const QString &name, const QString &html)
{
    const QUrl address(ownScheme + (":audit/" + name));
    const QByteArray whole =
        "<!doctype html><meta charset='utf-8'>"
        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">" +
        html.toUtf8();
    if (whole == m_html && address == m_address)
        return;
    m_html = whole;
    page()->setBackgroundColor(colours().page);
    if (std::exchange(m_address, address) == address && !page()->isLoading())
        reload();
    else
        load(address);
}

} // namespace steward
