#include "train/method_picker.h"

#include "widgets/basics.h"
#include "wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

namespace perigist::desktop {
namespace {

constexpr int mostSeed = 1'000'000;
constexpr int boxesPerRow = 3;

/// Check boxes, of which one stays checked.
QWidget* choiceBoxes(const QStringList& choices, const QStringList& chosen,
                     const std::function<void(const QString&)>& set) {
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    for (int index = 0; index < choices.size(); ++index) {
        auto* box = new QCheckBox(choices[index]);
        box->setChecked(chosen.contains(choices[index]));
        grid->addWidget(box, index / boxesPerRow, index % boxesPerRow);
        QObject::connect(box, &QCheckBox::clicked, group, [=] {
            QStringList checked;
            for (const QCheckBox* one : group->findChildren<QCheckBox*>()) {
                checked << (one->isChecked() ? QStringList{one->text()} : QStringList());
            }
            checked.isEmpty() ? box->setChecked(true) : set(checked.join('+'));
        });
    }
    return group;
}

QString optionText(std::string_view name) {
    const std::map<std::string_view, QString> texts{{"clusters", MethodPicker::tr("Clusters")},
                                                    {"cost", MethodPicker::tr("Cost of a mistake")},
                                                    {"cutoff", MethodPicker::tr("Largest distance")},
                                                    {"exchange", MethodPicker::tr("Exchange interval")},

                                                    {"generations", MethodPicker::tr("Generations")},
                                                    {"individuals", MethodPicker::tr("Individuals")},
                                                    {"k", MethodPicker::tr("Neighbours")},
                                                    {"members", MethodPicker::tr("Members")},
                                                    {"scheme", MethodPicker::tr("Training scheme")},
                                                    {"seed", MethodPicker::tr("Seed")},
                                                    {"share", MethodPicker::tr("Dictionary share")},
                                                    {"size", MethodPicker::tr("Collective size")},
                                                    {"smoothing", MethodPicker::tr("Smoothing")},
                                                    {"terms", MethodPicker::tr("Query terms")},
                                                    {"threshold", MethodPicker::tr("Least weight")},
                                                    {"weighting", MethodPicker::tr("Weighting")},
                                                    {"weights", MethodPicker::tr("Votes")}};
    const auto found = texts.find(name);
    return found == texts.end() ? toQString(name) : found->second;
}

} // namespace

MethodPicker::MethodPicker()
    : methods_(named(new QListWidget, "methodsToCompare")), options_(new QFormLayout),
      splits_(named(new QSpinBox, "splits")), seed_(named(new QSpinBox, "splitSeed")),
      curve_(named(new QComboBox, "curve")) {
    for (const Method& method : classifierMethods()) {
        (new QListWidgetItem(toQString(method.name), methods_))
            ->setCheckState(choices_.size() < everydayMethodCount ? Qt::Checked : Qt::Unchecked);
        choices_.emplace_back(method.name);
    }
    methods_->setAccessibleName(tr("Methods to compare"));
    splits_->setRange(1, mostSplits);
    splits_->setValue(usualSplitCount);
    seed_->setRange(0, mostSeed);
    seed_->setValue(static_cast<int>(BenchRequest().seed));
    auto* protocol = new QFormLayout;
    protocol->addRow(tr("Random splits"), splits_);
    protocol->addRow(tr("Seed"), seed_);
    protocol->addRow(tr("Curve over"), curve_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(methods_, 1);
    column->addLayout(options_);
    column->addSpacing(column->spacing());
    column->addLayout(protocol);
    connect(methods_, &QListWidget::currentRowChanged, this, &MethodPicker::showOptions);
    connect(methods_, &QListWidget::itemChanged, this, &MethodPicker::offerCurves);
    methods_->setCurrentRow(0);
    offerCurves();
}

BenchRequest MethodPicker::request() const {
    BenchRequest request{.curve = curve_->currentData().toString().toStdString(),
                         .splits = splits_->value(),
                         .seed = static_cast<std::uint32_t>(seed_->value())};
    for (int row = 0; row < methods_->count(); ++row) {
        if (methods_->item(row)->checkState() == Qt::Checked) {
            request.methods.push_back(choices_[row].text());
        }
    }
    return request;
}

void MethodPicker::showOptions() {
    while (options_->rowCount() > 0) {
        options_->removeRow(0);
    }
    const MethodChoice& choice = choices_[std::max(methods_->currentRow(), 0)];
    QWidget* before = methods_;
    for (const MethodOption& option : choice.method->options) {
        QWidget* editor = editorFor(option, toQString(choice.options.text(option.name)));
        editor->setObjectName("option-" + toQString(option.name));
        editor->setToolTip(toQString(option.name));
        options_->addRow(optionText(option.name), editor);
        for (QWidget* control : editor->layout() != nullptr ? editor->findChildren<QWidget*>() : QWidgetList{editor}) {
            setTabOrder(std::exchange(before, control), control);
        }
    }
}

QWidget* MethodPicker::editorFor(const MethodOption& option, const QString& value) {
    const auto set = [this, &option](const QString& text) { setOption(option, text); };
    const QStringList choices = toQString(option.choices).split('+');
    if (option.kind == MethodOption::Kind::Choices) {
        return choiceBoxes(choices, value.split('+'), set);
    }
    if (option.kind == MethodOption::Kind::Choice) {
        auto* box = new QComboBox;
        box->addItems(choices);
        box->setCurrentText(value);
        connect(box, &QComboBox::currentTextChanged, this, set);
        return box;
    }
    const bool whole = option.kind == MethodOption::Kind::Count;
    auto* box = new QDoubleSpinBox;
    box->setDecimals(whole ? 0 : 3);
    box->setSingleStep(whole ? 1 : 0.1);
    box->setRange(option.least, option.most);
    box->setValue(value.toDouble());
    connect(box, &QDoubleSpinBox::valueChanged, this, [set](double number) { set(QString::number(number, 'f', 3)); });
    return box;
}

void MethodPicker::setOption(const MethodOption& option, const QString& value) {
    MethodChoice& choice = choices_[methods_->currentRow()];
    choice.options.set(option.name, value.toStdString());
    methods_->currentItem()->setText(toQString(choice.text()));
    methods_->currentItem()->setCheckState(Qt::Checked);
}

void MethodPicker::offerCurves() {
    const QVariant chosen = curve_->currentData();
    curve_->clear();
    curve_->addItem(tr("Nothing"), QString());
    for (const std::string& name : request().methods) {
        for (const MethodOption& option : MethodChoice(name).method->options) {
            if ((!option.curve.empty() || option.kind == MethodOption::Kind::Choice) &&
                curve_->findData(toQString(option.name)) < 0) {
                curve_->addItem(optionText(option.name), toQString(option.name));
            }
        }
    }
    curve_->setCurrentIndex(std::max(curve_->findData(chosen), 0));
    Q_EMIT changed();
}

} // namespace perigist::desktop
