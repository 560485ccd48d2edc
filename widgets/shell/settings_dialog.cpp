#include "widgets/shell/settings_dialog.h"

#include "engine/doctor.h"
#include "widgets/shell/repositories_page.h"

#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>

namespace steward {
namespace {

void offer(QComboBox *box, const QList<std::pair<QString, QString>> &choices, const QString &chosen)
{
    for (const auto &[title, value] : choices)
        box->addItem(title, value);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

} // namespace

SettingsDialog::SettingsDialog(Engine &engine, InboxFeed &feed, const QList<QAction *> &adding, QWidget *parent)
    : QDialog(parent), m_engine(engine), m_feed(feed)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    resize(820, 640);
    auto *tabs = new QTabWidget;
    tabs->addTab(generalPage(), tr("General"));
    tabs->addTab(new RepositoriesPage(engine, feed, adding), tr("Repositories and contracts"));
    auto *done = new QPushButton(tr("Done"));
    done->setProperty("role", "primary");
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(column({tabs, row({Stretch(), done})}, 12, {20, 10, 20, 16}));
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    checkHealth();
}

void SettingsDialog::done(int result)
{
    QMessageBox question(QMessageBox::NoIcon, windowTitle(), tr("A contract has not been saved."),
                         QMessageBox::Discard | QMessageBox::Cancel, this);
    if (!findChild<RepositoriesPage *>()->hasUnsavedText() || question.exec() == QMessageBox::Discard)
        QDialog::done(result);
}

QWidget *SettingsDialog::generalPage()
{
    const Settings &settings = m_feed.settings();
    const bool own = settings.agent.startsWith("command:");
    offer(m_agent, {{"Claude Code", "claude"}, {"Codex", "codex"}, {tr("Another program"), "command:"}},
          own ? "command:" : settings.agent);
    offer(m_language, {{tr("As the desktop"), {}}, {"English", "en"}, {"日本語", "ja"}}, settings.language);
    offer(m_theme, {{tr("As the desktop"), {}}, {tr("Light"), "light"}, {tr("Dark"), "dark"}}, settings.theme);
    m_program->setText(settings.agent.section(':', 1));
    m_program->setPlaceholderText(tr("Its full path"));
    m_model->setText(settings.model);
    m_model->setPlaceholderText(tr("The agent's own default"));

    auto *form = new QFormLayout;
    form->setSpacing(10);
    form->addRow(tr("Agent"), m_agent);
    form->addRow(tr("Program"), m_program);
    form->addRow(tr("Model"), m_model);
    form->addRow(tr("Theme"), m_theme);
    form->addRow(tr("Language (from the next start)"), m_language);
    form->setRowVisible(m_program, own);
    const auto addNumber = [=, this](const QString &title, QDoubleSpinBox *box, double value, int least, int most) {
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setDecimals(value == int(value) ? 0 : 2);
        box->setRange(least, most);
        box->setValue(value);
        box->setFixedWidth(90);
        form->addRow(title, box);
        connect(box, &QDoubleSpinBox::editingFinished, this, &SettingsDialog::save);
    };
    addNumber(tr("Runs at once"), m_parallel, settings.parallelRuns, 1, 32);
    addNumber(tr("Minutes before a run starts by itself"), m_delay, settings.delayMinutes, 0, 10'000);
    addNumber(tr("Most such runs in a day"), m_dailyRuns, settings.dailyRuns, 0, 100'000);
    addNumber(tr("Daily cost that stops them, in US dollars"), m_dailyCost, settings.dailyCostLimit, 0, 100'000);
    connect(m_agent, &QComboBox::currentIndexChanged, this,
            [=, this] { form->setRowVisible(m_program, m_agent->currentData() == "command:"); });
    for (const QComboBox *box : {m_agent, m_language, m_theme})
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsDialog::save);
    for (const QLineEdit *field : {m_program, m_model})
        connect(field, &QLineEdit::editingFinished, this, &SettingsDialog::save);
    auto *again = new QPushButton(tr("Check again"));
    connect(again, &QPushButton::clicked, this, &SettingsDialog::checkHealth);
    return holding(column(
        {form, plainLabel("section", tr("This machine").toUpper()), m_health, row({again, Stretch()}), Stretch()}, 10,
        {0, 16, 0, 0}));
}

void SettingsDialog::save()
{
    Settings settings{m_agent->currentData().toString(), m_model->text().trimmed(),
                      m_language->currentData().toString(), m_theme->currentData().toString()};
    settings.delayMinutes = m_delay->value();
    settings.parallelRuns = int(m_parallel->value());
    settings.dailyCostLimit = m_dailyCost->value();
    settings.dailyRuns = int(m_dailyRuns->value());
    if (settings.agent == "command:")
        settings.agent += m_program->text().trimmed();
    m_feed.savePreferences(settings);
}

void SettingsDialog::checkHealth()
{
    m_health->setText(tr("Checking…"));
    m_engine.inBackground(
        this, [paths = m_engine.paths()] { return diagnose(paths); },
        [this](const QList<Diagnosis> &diagnoses) {
            const QMap<QString, QString> subjects{{"git", "Git"},
                                                  {"sandbox", tr("Sandbox")},
                                                  {"storage", tr("Storage")},
                                                  {"login", "GitHub"},
                                                  {"agent", tr("Agent")}};
            QStringList lines;
            for (const Diagnosis &diagnosis : diagnoses)
                lines << symbolOf(diagnosis.ok ? Tone::Good : Tone::Bad) + "  " + subjects[diagnosis.subject] + ": " +
                             diagnosis.detail;
            m_health->setText(lines.join('\n'));
        });
}

} // namespace steward
