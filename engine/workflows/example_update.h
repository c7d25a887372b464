#pragma once

#include "workflows/example_reader.h"
#include "workflows/train.h"

namespace perigist {

/// The examples that an archive has after a training: those that are read now, and the stored ones that stay.
class ExampleUpdate {
public:
    /// Reads them all, and writes nothing.
    ExampleUpdate(Database& database, const TrainRequest& request, const std::string& garbageClass,
                  ExampleReader& reader, const JobControl& control);

    /// Whether examples come, go or get other classes.
    [[nodiscard]] bool changesExamples() const { return !replaced_.empty() || !request_->edits.empty(); }
    /// In the transaction that saves the model which was built from them.
    void save();

private:
    [[nodiscard]] std::string storedSourceNamed(const std::string& path);
    [[nodiscard]] std::vector<StoredExample> examplesOfArchive(const std::string& path,
                                                               const std::string& garbageClass);
    void repeatEarlierEdits(const JobControl& control);
    void dropStrayRefilings();

    Database* database_;
    ExampleStore store_;
    const TrainRequest* request_;
    ExampleReader* reader_;
    std::vector<std::string> replaced_;
    std::vector<std::string> forgotten_;
    std::size_t newCount_ = 0; ///< The reader has the new examples first.
};

} // namespace perigist
