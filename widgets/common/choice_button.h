#pragma once

#include <QAbstractButton>

namespace steward {

// A button with a label and, under it, what follows from pressing it. Neither is ever cut short.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    ChoiceButton();
    void setWords(const QString &label, const QString &consequence, bool recommended);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {120, 54}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::array<QRect, 2> places(int width) const;

    QString m_label;
    bool m_recommended = false;
};

} // namespace steward
