#pragma once

#include "domain/json.h"

#include <QWidget>

#include <functional>

namespace steward {

// Times each step with the painting that it causes, and whatever else keeps the window's thread busy meanwhile.
class Frames {
public:
    void play(int steps, const std::function<void(int)> &step);
    Json report();

private:
    std::vector<double> m_ms;
};

// Processes events until `done` holds after a paint of `widget`.
void untilPainted(QWidget *widget, const std::function<bool()> &done);
double millisecondsOf(const std::function<void()> &work);
double median(int times, const std::function<double()> &measure);
// A figure from /proc/self/status, in MB.
double ownMemory(const QByteArray &field);
// A repository whose `feature` changes every `every`th line of `main`'s files.
void makeLargeChange(const QString &folder, int files, int lines, int every);

Json benchDiff(const QString &repository, const QString &base, const QString &head);
Json benchRuns();
Json benchWindow();
Json benchAutomation();
Json benchRules();
Json benchCommands();
// `arguments` start with the benchmark's name.
Json benchJudgement(const QStringList &arguments);
// The child processes whose start `benchWindow` times.
void startInbox(int rows);
void startEmpty();
void takeScreenshot(const QString &file);

} // namespace steward
