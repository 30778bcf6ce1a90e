#include "core/exchange/IcalParser.h"

#include "core/base/Tr.h"
#include "core/exchange/Cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

/// libical drops the values of a list from the 501st on, without a word. No line this short holds as many dates.
constexpr qsizetype longestIcalLine = 4500;

/// Of which any period may be chosen. A file of the largest size holds fewer, as calendar programs write them.
constexpr std::size_t mostIcalEvents = 60'000;

struct IcalLine
{
    int number = 0;
    QString text;
};

QList<IcalLine> unfoldedLines(QString text)
{
    text.replace("\r\n", "\n").replace('\r', '\n');
    QList<IcalLine> lines;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (!lines.isEmpty() && (line.startsWith(' ') || line.startsWith('\t')))
            lines.last().text += line.sliced(1);
        else if (!line.isEmpty())
            lines.append({number, line.toString()});
    }
    return lines;
}

/// Whether it is a property that we read, and has a value. libical takes an empty one for a fault.
bool bearsOnBooking(const QString &line)
{
    static const QRegularExpression wanted(
        QString("^(?:UID|SEQUENCE|STATUS|SUMMARY|LOCATION|DTSTART|DTEND|DURATION|RRULE|RDATE|EXRULE|EXDATE|"
                "RECURRENCE-ID|TZID|TZOFFSETFROM|TZOFFSETTO|%1[A-Z-]+)(?:;[^:]*)?:.")
            .arg(own::prefix),
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(wanted);
}

bool says(const QString &line, QStringView words)
{
    return line.compare(words, Qt::CaseInsensitive) == 0;
}

/// Takes the lines of one block, between its BEGIN and its END.
class BlockParser
{
public:
    BlockParser(const QString &kind, int line) : m_kind(kind), m_block{line} { feed("BEGIN:" + kind); }

    bool isEvent() const { return m_kind == "VEVENT"; }
    bool endsAt(const QString &line) const { return says(line, QString("END:" + m_kind)); }

    void add(int number, const QString &line)
    {
        if (line.startsWith("BEGIN:", Qt::CaseInsensitive)) {
            if (++m_depth == 1 && !isEvent())
                feed("BEGIN:STANDARD"); // Which of a zone's observances is summer time makes no difference to us.
        } else if (line.startsWith("END:", Qt::CaseInsensitive)) {
            if (m_depth > 0 && --m_depth == 0 && !isEvent())
                feed("END:STANDARD");
        } else if ((m_depth == 0 || !isEvent()) && bearsOnBooking(line)) { // An alarm has a SUMMARY of its own.
            addProperty(number, line);
        }
    }

    void fail(const QString &problem)
    {
        if (m_block.problem.isEmpty())
            m_block.problem = problem;
    }

    IcalBlock finish()
    {
        if (m_depth > 0)
            fail(Tr::tr("A part of it begins and never ends."));
        if (m_depth > 0 && !isEvent())
            feed("END:STANDARD");
        m_block.component.reset(feed("END:" + m_kind));
        return std::move(m_block);
    }

private:
    icalcomponent *feed(const QString &line) { return icalparser_add_line(m_parser.get(), line.toUtf8().data()); }

    void addProperty(int number, const QString &line)
    {
        if (line.size() > longestIcalLine)
            return fail(Tr::tr("Line %1 is over the limit of %L2 characters.").arg(number).arg(longestIcalLine));
        feed(line);
        if (icalparser_get_state(m_parser.get()) == ICALPARSER_ERROR)
            fail(Tr::tr("Line %1 is not valid iCalendar: %2").arg(QString::number(number), excerptOf(line)));
    }

    std::unique_ptr<icalparser, IcalDeleter<icalparser_free>> m_parser{icalparser_new()};
    QString m_kind;
    IcalBlock m_block;
    int m_depth = 0;
};

} // namespace

Result<IcalDocument> parseIcal(const QString &text)
{
    IcalDocument document;
    std::optional<BlockParser> block;
    const auto finishBlock = [&] {
        (block->isEvent() ? document.events : document.zones).push_back(block->finish());
        block.reset();
    };
    std::optional<bool> isWhole;
    for (const IcalLine &unfolded : unfoldedLines(text)) {
        if (document.events.size() > mostIcalEvents)
            return Error::badFile(Tr::tr("It holds over %L1 events. Export fewer of them.").arg(mostIcalEvents));
        const QString line = unfolded.text.trimmed();
        const bool beginsBlock = says(line, u"BEGIN:VEVENT") || says(line, u"BEGIN:VTIMEZONE");
        if (block && (beginsBlock || says(line, u"END:VCALENDAR"))) {
            block->fail(Tr::tr("Its END line is missing."));
            finishBlock();
        }
        if (beginsBlock)
            block.emplace(line.section(':', 1).toUpper(), unfolded.number);
        else if (block && block->endsAt(line))
            finishBlock();
        else if (block)
            block->add(unfolded.number, line);
        else if (says(line, u"BEGIN:VCALENDAR") || says(line, u"END:VCALENDAR"))
            isWhole = says(line, u"END:VCALENDAR");
        else if (says(line, u"METHOD:CANCEL"))
            document.isCancellation = true;
    }
    if (!isWhole)
        return Error::badFile(Tr::tr("It is not iCalendar: it has no line BEGIN:VCALENDAR."));
    // What is missing may have moved or cancelled an occurrence of what is there.
    if (!*isWhole || block)
        return Error::badFile(
            Tr::tr("It is cut off before its last line, END:VCALENDAR. Export or download it again."));
    return document;
}

QByteArray withWholeCharacters(QByteArray bytes)
{
    static const QRegularExpression foldInCharacter(R"((\r?\n[ \t])([\x80-\xBF]{1,3}))");
    if (QByteArrayView(bytes).isValidUtf8())
        return bytes;
    QString text = QString::fromLatin1(bytes);
    return text.replace(foldInCharacter, R"(\2\1)").toLatin1();
}

} // namespace gpudesk
