#include "mail/body.h"
#include "readers.h"

namespace perigist::reader {
namespace mail {
namespace {

/// A circular to hundreds would swamp the values to filter by.
constexpr std::size_t mostRecipients = 20;

/// Any text may start with a word and a colon, so it takes one of these to make a mail.
bool hasMailHeader(GMimeMessage* message) {
    const auto names = {"From", "To", "Subject", "Date", "Received", "Message-ID", "MIME-Version"};
    return std::ranges::any_of(
        names, [&](const char* name) { return g_mime_object_get_header(GMIME_OBJECT(message), name) != nullptr; });
}

/// The day in the sender's own zone.
std::optional<Date> dayOf(std::string_view value) {
    const std::string text(trimmed(value));
    // Some scripts write ISO dates, which GMime does not know.
    if (const std::optional<Date> iso = Date::fromIso(text.substr(0, std::string_view("YYYY-MM-DD").size()))) {
        return iso;
    }
    const Owned<GDateTime> time(g_mime_utils_header_decode_date(text.c_str()));
    if (!time) {
        return std::nullopt;
    }
    return Date::of(g_date_time_get_year(time.get()), g_date_time_get_month(time.get()),
                    g_date_time_get_day_of_month(time.get()));
}

std::optional<Date> dateOf(GMimeMessage* message) {
    std::optional<Date> date = dayOf(orEmpty(g_mime_object_get_header(GMIME_OBJECT(message), "Date")));
    // Each server adds its line at the top, so the last is the nearest to the sender.
    GMimeHeaderList* headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    for (int index = g_mime_header_list_get_count(headers) - 1; index >= 0 && !date; --index) {
        GMimeHeader* header = g_mime_header_list_get_header_at(headers, index);
        if (toAsciiLower(g_mime_header_get_name(header)) == "received") {
            const std::string_view value = orEmpty(g_mime_header_get_value(header));
            const std::size_t semicolon = value.rfind(';');
            date = semicolon == std::string_view::npos ? std::nullopt : dayOf(value.substr(semicolon + 1));
        }
    }
    return date;
}

/// Adds bare addresses in lower case, also those of groups, until there are `most` different ones.
void addAddresses(InternetAddressList* list, std::size_t most, std::vector<std::string>& addresses) {
    const auto add = [&](InternetAddress* one) {
        if (INTERNET_ADDRESS_IS_MAILBOX(one) && addresses.size() < most) {
            std::string bare = toAsciiLower(orEmpty(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(one))));
            if (!std::ranges::contains(addresses, bare)) {
                addresses.push_back(std::move(bare));
            }
        }
    };
    for (int index = 0; index < internet_address_list_length(list); ++index) {
        InternetAddress* address = internet_address_list_get_address(list, index);
        add(address);
        if (INTERNET_ADDRESS_IS_GROUP(address)) {
            InternetAddressList* members = internet_address_group_get_members(INTERNET_ADDRESS_GROUP(address));
            for (int member = 0; member < internet_address_list_length(members); ++member) {
                add(internet_address_list_get_address(members, member));
            }
        }
    }
}

void addAddressFields(std::string_view field, std::initializer_list<InternetAddressList*> lists, std::size_t most,
                      DocumentBuilder& builder) {
    std::vector<std::string> addresses;
    for (InternetAddressList* list : lists) {
        addAddresses(list, most, addresses);
    }
    for (const std::string& address : addresses) {
        builder.addField(field, address);
    }
}

DocumentBuilder documentOf(GMimeMessage* message, std::span<const BodyPart> body) {
    DocumentBuilder builder;
    const std::string_view subject = orEmpty(g_mime_message_get_subject(message));
    builder.offerTitle(subject);
    if (const std::optional<Date> date = dateOf(message)) {
        builder.offerDate(*date, DateOrigin::MailHeader);
    }
    addAddressFields("sender", {g_mime_message_get_from(message)}, 1, builder);
    addAddressFields("recipient", {g_mime_message_get_to(message), g_mime_message_get_cc(message)}, mostRecipients,
                     builder);
    for (const BodyPart& part : body) {
        addBodyPart(part, purposeOf(subject), builder);
    }
    return builder;
}

void readAttachment(GMimeObject* part, Input& input) {
    const std::string name = attachmentName(part);
    if (input.skips(name)) {
        return;
    }
    std::string bytes;
    try {
        // Once it is a file of its own, nothing says what charset a text has.
        const Format format = formatOf(name);
        const bool statesCharset =
            !parameterOf(part, "charset").empty() && (format == Format::Text || format == Format::Csv);
        bytes = statesCharset ? textOf(part, input.options().encoding) : bytesOf(part);
    } catch (const Error& error) {
        input.refuseInner(name, error.problem());
        return;
    }
    input.readInner(name, bytes);
}

} // namespace
} // namespace mail

void readMail(Input& input) {
    const std::string& encoding = input.options().encoding;
    // An editor may have put a byte order mark or a blank line above the headers.
    const std::string_view bytes = input.bytes();
    const std::size_t start = std::min(bytes.find_first_not_of("\uFEFF\r\n"), bytes.size());
    const mail::Owned<GMimeMessage> message = mail::parseMessage(bytes.substr(start), encoding);
    if (!message || !mail::hasMailHeader(message.get())) {
        throw Error(Fault::DamagedFile, {"MIME"});
    }
    const mail::Parts parts = mail::findParts(message.get(), encoding);
    input.giveMail(mail::documentOf(message.get(), parts.body),
                   mail::orEmpty(g_mime_message_get_message_id(message.get())));
    for (GMimeObject* attachment : parts.attachments) {
        mail::readAttachment(attachment, input);
    }
}

} // namespace perigist::reader
