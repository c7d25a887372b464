#pragma once

#include "mail/mime.h"

#include <vector>

namespace perigist::reader::mail {

struct BodyPart {
    std::string text; ///< Never blank.
    bool isHtml = false;
};

/// What is worth reading of a mail, in order.
struct Parts {
    std::vector<BodyPart> body;
    std::vector<GMimeObject*> attachments; ///< The message owns them.
};

/// Throws Encrypted or NestedTooDeep. `encoding` is that of textOf().
[[nodiscard]] Parts findParts(GMimeMessage* message, const std::string& encoding);

/// The attachment's own name, or one that is made up. Its extension comes from its type if it has none.
[[nodiscard]] std::string attachmentName(GMimeObject* part);

} // namespace perigist::reader::mail
