#pragma once

#include "classify/methods.h"
#include "workflows/method_bench.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QListWidget;
class QSpinBox;

namespace perigist::desktop {

/// Chooses the methods to compare, their options, and how to compare them.
class MethodPicker : public QWidget {
    Q_OBJECT

public:
    MethodPicker();

    [[nodiscard]] BenchRequest request() const;

Q_SIGNALS:
    void changed();

private:
    void showOptions();
    [[nodiscard]] QWidget* editorFor(const MethodOption& option, const QString& value);
    void setOption(const MethodOption& option, const QString& value);
    void offerCurves();

    std::vector<MethodChoice> choices_; ///< By row.
    QListWidget* methods_;
    QFormLayout* options_;
    QSpinBox* splits_;
    QSpinBox* seed_;
    QComboBox* curve_;
};

} // namespace perigist::desktop
