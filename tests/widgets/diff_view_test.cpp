#include "support/steps.h"
#include "widgets/cockpit.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>

using namespace steward;
using namespace steward::steps;

class DiffViewTest : public WorldTest {
    Q_OBJECT

    // Commits `before` to the base and `after` to the pull request, and opens its diff.
    void show(const QString &before, const QString &after)
    {
        m_cockpit.reset();
        reset().sh("git checkout -q main; " + before +
                   "; git add -A; git commit -q --allow-empty -m before; git checkout -qB feature; " + after +
                   "; git add -A; git commit -qm after");
        m_cockpit = std::make_unique<Cockpit>();
        m_cockpit->window.open({.folder = world->path("author"), .branch = "feature"});
        QTRY_VERIFY_WITH_TIMEOUT(m_cockpit->find<DiffView>() && view()->canvas().document, 30'000);
        view()->setFocus();
    }

    DiffView *view() const { return m_cockpit->find<DiffView>(); }
    qsizetype count(DiffRow::Kind kind) const
    {
        return std::ranges::count(view()->canvas().rows, kind, &DiffRow::kind);
    }

    std::unique_ptr<Cockpit> m_cockpit;

private slots:
    void cleanup() { m_cockpit.reset(); }

    void eachKindOfChangeIsShownAsWhatItIs_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("Renamed from README.md") << "git mv README.md zz.md";
        QTest::newRow("Mode 100644 → 100755") << "chmod +x test.sh";
        QTest::newRow("Binary, 0 bytes → 3 bytes") << "printf 'a\\0b' > data";
        QTest::newRow("Submodule") << "git init -q lib; git -C lib commit -q --allow-empty -m lib";
        QTest::newRow("Symbolic link") << "ln -s README.md link";
        QTest::newRow("Git LFS pointer") << "echo 'version https://git-lfs.github.com/spec/v1' > big";
        QTest::newRow("New file · Empty") << "touch empty";
        QTest::newRow("Not UTF-8") << "printf 'caf\\351\\n' > old";
        QTest::newRow("bidirectional control characters") << "printf 'a\\342\\200\\256b\\n' > trick";
        QTest::newRow("-請求 書.txt · New file") << "echo x > './-請求 書.txt'";
    }
    void eachKindOfChangeIsShownAsWhatItIs()
    {
        QFETCH(QString, change);
        show("true", change);
        m_cockpit->waitFor(QTest::currentDataTag());
    }

    void moreThanGitHubWouldShowComesFromGit()
    {
        show("true", "for i in $(seq 301); do seq 70 > f$i; done");
        QCOMPARE(m_cockpit->window.findChild<QTreeView *>()->model()->rowCount(
                     m_cockpit->window.findChild<QTreeView *>()->model()->index(0, 0)),
                 301);
    }

    void copyingGivesTheFilesOwnCharactersEvenFromAHugeLine()
    {
        show("true", "(printf 'a\\tb\\r\\n'; head -c 5000000 /dev/zero | tr '\\0' x) > long");
        QCOMPARE(count(DiffRow::Kind::NoNewline), 1);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_S}) {
            m_cockpit->press(key);
            view()->viewport()->repaint();
            m_cockpit->press(Qt::CTRL | Qt::Key_A);
            m_cockpit->press(Qt::CTRL | Qt::Key_C);
            QVERIFY(QApplication::clipboard()->text() == "a\tb\r\n" + QString(5'000'000, 'x'));
        }
        QVERIFY(view()->canvas().layout.sideBySide && view()->canvas().rows.size() > 50);
    }

    void contextOpensAndSearchGoesThroughFoldsAndFiles()
    {
        show("seq 1000 1200 > a; seq 5 > b", "sed -i s/1100/changed/ a; echo 1150 >> b");
        QCOMPARE(count(DiffRow::Kind::Same), 6);
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, {}, {200, 5});
        QCOMPARE(count(DiffRow::Kind::Same), 46);
        m_cockpit->press(Qt::CTRL | Qt::Key_F);
        m_cockpit->type("1150");
        QCOMPARE(view()->selectedText(), "1150");
        for (const char *next : {"b", "a"}) {
            m_cockpit->press(Qt::Key_Return);
            QTRY_COMPARE(view()->canvas().document->diff().path, next);
            QCOMPARE(view()->selectedText(), "1150");
        }
    }

    void imagesAreShownBeforeAndAfter()
    {
        const QTemporaryDir folder;
        QImage image(40, 40, QImage::Format_RGB32);
        for (const char *name : {"red", "blue"}) {
            image.fill(name);
            image.save(folder.filePath(name), "PNG");
        }
        show("cp " + folder.filePath("red") + " i.png", "cp " + folder.filePath("blue") + " i.png");
        const QImage shown = view()->viewport()->grab().toImage();
        QCOMPARE(shown.pixelColor(shown.width() / 4, 60), QColor("red"));
        QCOMPARE(shown.pixelColor(shown.width() * 3 / 4, 60), QColor("blue"));
    }
};

STEWARD_SUITE(DiffViewTest)
#include "diff_view_test.moc"
