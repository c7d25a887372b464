#include "train/class_tree.h"

#include "core/class_name.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <map>

namespace perigist::desktop {
namespace {

constexpr int valueRole = Qt::UserRole;

/// A bar behind the figure.
class SharePainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRect bar = option.rect.adjusted(4, 2, -2, -2);
        bar.setWidth(static_cast<int>(bar.width() * index.data(valueRole).toDouble()));
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(
            bar, withAlpha(option.palette.color(chosen ? QPalette::HighlightedText : QPalette::Highlight), 70));
    }
};

class Row final : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return column == ClassTree::NameColumn
                   ? QString::localeAwareCompare(text(column), other.text(column)) < 0
                   : data(column, valueRole).toDouble() < other.data(column, valueRole).toDouble();
    }

    void setFigure(int column, double value, const QString& text) {
        setData(column, valueRole, value);
        setText(column, text);
        setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
};

QString warningText(ClassWarning warning) {
    switch (warning) {
    case ClassWarning::OnlyClass:
        return ClassTree::tr("The only class: a text gets it, or none");
    case ClassWarning::FewExamples:
        return ClassTree::tr("Few examples: five or more work better");
    case ClassWarning::Outnumbered:
        return ClassTree::tr("Far smaller than the largest: it will often be missed");
    default:
        return {};
    }
}

} // namespace

ClassTree::ClassTree(bool isPreview) {
    setHeaderLabels({tr("Class"), tr("Examples"), tr("Precision"), tr("Recall"), tr("Warning")});
    headerItem()->setToolTip(PrecisionColumn, tr("Of the texts that get this class, the share that belong in it"));
    headerItem()->setToolTip(RecallColumn, tr("Of the texts that belong in this class, the share that get it"));
    setAccessibleName(tr("Classes"));
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(isPreview ? QAbstractItemView::NoSelection : QAbstractItemView::ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(NameColumn, Qt::AscendingOrder);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("Examples") + "MM"));
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(WarningColumn, QHeaderView::ResizeToContents);
    setColumnHidden(WarningColumn, !isPreview);
    for (const int column : {PrecisionColumn, RecallColumn}) {
        setItemDelegateForColumn(column, new SharePainter(this));
        setColumnHidden(column, isPreview);
    }
}

void ClassTree::setClasses(const ClassSizes& sizes, const std::vector<ClassResult>& results) {
    const std::vector<std::string> chosen = chosenClasses();
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    std::map<std::string, Row*, std::less<>> rows;
    for (const std::string& name : withAncestors(sizes.names())) {
        Row* row = rows[name] = new Row;
        row->setText(NameColumn, toQString(shortClassName(name)));
        row->setData(NameColumn, valueRole, toQString(name));
        row->setToolTip(NameColumn, plainToolTip(toQString(name)));
        const auto parent = rows.find(parentClass(name));
        (parent == rows.end() ? invisibleRootItem() : parent->second)->addChild(row);
        row->setExpanded(true);
        row->setSelected(std::ranges::contains(chosen, name));
    }
    for (const ClassSize& size : sizes.classes) {
        for (std::string_view name = size.name; !name.empty(); name = parentClass(name)) {
            Row& row = *rows.find(name)->second;
            const std::int64_t examples = row.data(ExamplesColumn, valueRole).toLongLong() + size.examples;
            row.setFigure(ExamplesColumn, static_cast<double>(examples), numberText(examples));
        }
        if (const QString warning = warningText(size.warning); !warning.isEmpty()) {
            Row& row = *rows[size.name];
            row.setIcon(NameColumn, style()->standardIcon(QStyle::SP_MessageBoxWarning));
            row.setText(WarningColumn, warning);
            row.setToolTip(NameColumn, plainToolTip(toQString(size.name) + '\n' + warning));
        }
    }
    for (const ClassResult& result : results) {
        if (const auto found = rows.find(result.name); found != rows.end()) {
            found->second->setFigure(PrecisionColumn, result.rates.precision,
                                     result.answers == 0 ? "–" : percentText(result.rates.precision));
            found->second->setFigure(RecallColumn, result.rates.recall, percentText(result.rates.recall));
        }
    }
    setRootIsDecorated(std::cmp_less(topLevelItemCount(), rows.size()));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

std::vector<std::string> ClassTree::chosenClasses() const {
    std::vector<std::string> names;
    for (const QTreeWidgetItem* item : selectedItems()) {
        names.push_back(item->data(NameColumn, valueRole).toString().toStdString());
    }
    return names;
}

} // namespace perigist::desktop
