#pragma once

#include "jobs/teacher.h"

#include <QWidget>

namespace perigist::desktop {

class DetectorPanel;
class EntryEditor;

/// The dictionaries, and the intent detectors that use or replace them.
class WordsPage : public QWidget {
    Q_OBJECT

public:
    WordsPage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher);

    /// For another archive.
    void reset();

private:
    EntryEditor* editor_;
    DetectorPanel* detectors_;
};

} // namespace perigist::desktop
