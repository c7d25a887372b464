#pragma once

#include "formats/document_builder.h"
#include "mail/parts.h"
#include "mail/quotations.h"

namespace perigist::reader::mail {

/// Adds all the text of a part, with what the sender only quotes as Quotation blocks, and the greeting and signature
/// as Signature blocks. A forward with no words of the sender's own has the forwarded mail as its prose.
void addBodyPart(const BodyPart& part, Purpose purpose, DocumentBuilder& builder);

} // namespace perigist::reader::mail
