#pragma once

#include "models/inbox_feed.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace steward {

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    // `adding` are the actions that add a repository.
    SettingsDialog(Engine &engine, InboxFeed &feed, const QList<QAction *> &adding, QWidget *parent);

    void done(int result) override;

private:
    QWidget *generalPage();
    void save();
    void checkHealth();

    Engine &m_engine;
    InboxFeed &m_feed;
    QComboBox *m_agent = new QComboBox;
    QLineEdit *m_program = new QLineEdit;
    QLineEdit *m_model = new QLineEdit;
    QComboBox *m_language = new QComboBox;
    QComboBox *m_theme = new QComboBox;
    QDoubleSpinBox *m_delay = new QDoubleSpinBox;
    QDoubleSpinBox *m_parallel = new QDoubleSpinBox;
    QDoubleSpinBox *m_dailyRuns = new QDoubleSpinBox;
    QDoubleSpinBox *m_dailyCost = new QDoubleSpinBox;
    QLabel *m_health = plainLabel();
};

} // namespace steward
