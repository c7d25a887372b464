#pragma once

#include "workflows/inspect.h"

class QTextCursor;

namespace perigist::desktop {

/// A block for each intent with the words behind it. Each is a link "evidence:N", by its place in the evidence.
void writeEvidence(QTextCursor& cursor, const ExplainedIntents& found);

/// Starts a block in bold.
void writeHeading(QTextCursor& cursor, const QString& text);

} // namespace perigist::desktop
