#pragma once

#include <QListView>
#include <QStringListModel>

namespace perigist::desktop {

/// Keywords that flow like words, each of which can be chosen. It is as high as they need.
class KeywordList : public QListView {
    Q_OBJECT

public:
    KeywordList();

    void setKeywords(const QStringList& keywords);

Q_SIGNALS:
    void chosen(const QString& keyword);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QStringListModel model_;
};

} // namespace perigist::desktop
