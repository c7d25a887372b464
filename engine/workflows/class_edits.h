#pragma once

// Changes to an archive's classes. None reads a file again. Each is a training: it builds the classifier from the
// stored examples, changes nothing if it is stopped before that is done, and then reclassifies the archive.

#include "workflows/train.h"

namespace perigist {

struct ClassChange {
    enum class Kind : std::uint8_t { Rename, Merge, Move, Delete };

    Kind kind = Kind::Rename;
    std::vector<std::string> classes; ///< With their subclasses.
    std::string target;               ///< The new name, the class to join, or the new parent, which may be none.
};

/// Throws NoClassifier, UnknownName, EmptyName, ClassExists or ClassWithinItself.
TrainReport changeClasses(const Engine& engine, const std::filesystem::path& archive, const ClassChange& change,
                          const JobControl& control);

/// Unlike a training, this leaves an archive with the starter topics as it is, but for the phrases.
TrainReport changeBans(const Engine& engine, const std::filesystem::path& archive, const SettingChanges& changes,
                       const JobControl& control);

/// Writes a new archive that has these classes, or all, and no documents. Throws FileExists or NoClassifier.
TrainReport exportClasses(const Engine& engine, const std::filesystem::path& archive, const std::filesystem::path& file,
                          const std::vector<std::string>& classes, const JobControl& control);

/// Saved at once. Stored results are stale until reanalyse() has run.
void setLeastGrade(const std::filesystem::path& archive, float grade);

} // namespace perigist
