#pragma once

// One function for each complex format. Each throws DamagedFile or Encrypted for what it cannot open.

#include "input.h"

namespace perigist::reader {

// In pages/.
void readHtml(Input& input);
void readMarkdown(Input& input);
void readPdf(Input& input);
void readImage(Input& input);

/// Adds all the visible text of a piece of HTML in UTF-8, such as a mail's body or a chapter, without looking for an
/// article in it. A <blockquote> gives Quotation blocks.
void addHtml(std::string_view html, DocumentBuilder& builder);

// In office/.
void readDocx(Input& input);
void readPptx(Input& input);
void readXlsx(Input& input);
void readOdt(Input& input);
void readEpub(Input& input);
void readZip(Input& input);

// In mail/.
void readMail(Input& input);

// In legacy/.
void readDoc(Input& input);
void readRtf(Input& input);

} // namespace perigist::reader
