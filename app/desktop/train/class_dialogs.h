#pragma once

// Each of these opens a dialog over `parent`, and calls back only if the user agrees.

#include "workflows/class_edits.h"

#include <QWidget>

namespace perigist::desktop {

/// Shows the classes that training would learn.
void confirmTraining(QWidget* parent, const ClassSizes& sizes, const std::function<void()>& confirmed);

/// Asks for what the change still lacks, such as the new name. `allClasses` has their ancestors too.
void completeChange(QWidget* parent, const ClassChange& change, const std::vector<std::string>& allClasses,
                    const std::function<void(const ClassChange&)>& completed);

} // namespace perigist::desktop
