#include "widgets/pull/post_dialog.h"

#include "audit/markdown.h"
#include "audit/posts.h"
#include "widgets/common/parts.h"
#include "widgets/common/rich_text.h"

namespace steward {

PostDialog::PostDialog(LiveState live, QWidget *parent)
    : QDialog(parent), m_live(std::move(live)),
      m_summary(new QCheckBox(tr("One comment with the conclusion, edited in place"))),
      m_replies(new QCheckBox(tr("A reply with evidence on each open thread"))),
      m_resolve(new QCheckBox(tr("Resolve the threads that are fixed"))), m_preview(new RichText(tr("Preview"))),
      m_post(new QPushButton(tr("Post now")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Post on %1").arg(m_live.run.target.name()));
    resize(680, 560);
    auto *cancel = new QPushButton(tr("Cancel"));
    m_post->setProperty("role", "primary");
    m_summary->setChecked(true);
    for (QCheckBox *box : {m_replies, m_resolve})
        box->setEnabled(m_live.run.state == State::Ready);
    QBoxLayout *whole = column(
        {column({m_summary, m_replies, m_resolve}, 8, {20, 16, 20, 14}), rule(), sidePanel(column({m_preview})), rule(),
         row({plainLabel("muted", tr("It is posted under your name.")), cancel, m_post}, 8, {20, 12, 20, 14})});
    whole->setStretch(2, 1);
    qobject_cast<QBoxLayout *>(whole->itemAt(4)->layout())->setStretch(0, 1);
    setLayout(whole);
    for (const QCheckBox *box : {m_summary, m_replies, m_resolve})
        connect(box, &QCheckBox::toggled, this, &PostDialog::preview);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_post, &QPushButton::clicked, this, &QDialog::accept);
    m_post->setDefault(true);
    preview();
}

Posting PostDialog::wanted() const
{
    return {m_summary->isChecked(), m_replies->isChecked(), m_resolve->isChecked()};
}

void PostDialog::preview()
{
    const QList<Post> posts = missingPosts(m_live.run, m_live.snapshot, wanted());
    QString page = posts.isEmpty() ? html::paragraph(tr("There is nothing of that to post.")) : QString();
    for (const Post &post : posts) {
        const QStringList heads{post.subject.isEmpty() ? tr("New comment") : tr("Your comment, edited"),
                                tr("Reply at %1").arg(post.place), tr("Resolve the thread at %1").arg(post.place)};
        page += html::boxed(html::muted(heads.at(int(post.kind))) + markdown::toHtml(post.body.section('\n', 1)));
    }
    m_preview->present(page);
    m_post->setEnabled(!posts.isEmpty());
}

} // namespace steward
