#pragma once

#include "classify/evaluation.h"
#include "workflows/class_sizes.h"

#include <QTreeWidget>

namespace perigist::desktop {

/// The classes with their examples and warnings and, once they are tested, their precision and recall as bars.
class ClassTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ExamplesColumn, PrecisionColumn, RecallColumn, WarningColumn };

    /// A preview has the warnings written out in place of the bars.
    explicit ClassTree(bool isPreview);

    /// What was chosen stays so.
    void setClasses(const ClassSizes& sizes, const std::vector<ClassResult>& results = {});
    [[nodiscard]] std::vector<std::string> chosenClasses() const;
};

} // namespace perigist::desktop
