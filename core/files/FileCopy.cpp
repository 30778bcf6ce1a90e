#include "core/files/FileCopy.h"

#include "core/base/Tr.h"

#include <QUuid>

namespace gpudesk {
namespace {

/// Each piece costs a round trip, and OpenSSH's server hangs up on one of twice this size.
constexpr qsizetype pieceBytes = 128 << 10;

Error cannotRead(const FileCopy &copy, const Error &cause)
{
    return {cause.code, Tr::tr("Cannot read %1: %2.").arg(displayPath(copy.from), cause.message)};
}

Error cannotWrite(const FileCopy &copy, const Error &cause)
{
    return {cause.code, Tr::tr("Cannot write %1: %2.").arg(displayPath(copy.to), cause.message)};
}

Result<FileEntry> findOriginal(const FileCopy &copy)
{
    const Result<std::optional<FileEntry>> found = copy.source.find(copy.from);
    if (!found)
        return cannotRead(copy, found.error());
    if (!*found)
        return cannotRead(copy, {"file-error", qt_error_string(ENOENT)});
    if ((*found)->kind != FileEntry::Kind::File)
        return cannotRead(copy, {"file-error", Tr::tr("only plain files are copied. Pack a folder with tar first")});
    return **found;
}

/// The file that may be replaced, if there is one.
Result<std::optional<FileEntry>> findReplaced(const FileCopy &copy)
{
    Result<std::optional<FileEntry>> found = copy.destination.find(copy.to);
    if (!found)
        return cannotWrite(copy, found.error());
    if (*found && (*found)->kind != FileEntry::Kind::File)
        return cannotWrite(copy, {"file-error", Tr::tr("a folder or a special file has that name")});
    if (*found && copy.ifExists == IfExists::Refuse)
        return Error{"exists", Tr::tr("%1 exists already.").arg(displayPath(copy.to))};
    return found;
}

Result<> pour(const FileCopy &copy, OpenFile &in, std::unique_ptr<OpenFile> out, qint64 totalBytes)
{
    for (qint64 doneBytes = 0; !copy.stop.stop_requested();) {
        copy.progress(doneBytes, totalBytes);
        const Result<QByteArray> piece = in.read(pieceBytes);
        if (!piece)
            return cannotRead(copy, piece.error());
        if (const Result<> written = piece->isEmpty() ? out->close() : out->write(*piece); !written)
            return cannotWrite(copy, written.error());
        if (piece->isEmpty())
            return Done();
        doneBytes += piece->size();
    }
    return Error{"cancelled", Tr::tr("The transfer was cancelled.")};
}

Result<> giveFinalName(const FileCopy &copy, const FilePath &unfinished)
{
    // Somebody may have taken the name during a long transfer.
    if (const auto replaced = findReplaced(copy); !replaced)
        return replaced.error();
    const Result<> renamed = copy.destination.rename(unfinished, copy.to);
    return renamed ? renamed : cannotWrite(copy, renamed.error());
}

} // namespace

Result<> FileCopy::run() const
{
    const Result<FileEntry> original = findOriginal(*this);
    if (!original)
        return original.error();
    const Result<std::optional<FileEntry>> replaced = findReplaced(*this);
    if (!replaced)
        return replaced.error();
    const Result<std::unique_ptr<OpenFile>> in = source.open(from);
    if (!in)
        return cannotRead(*this, in.error());

    // Not made from the final name, which may be as long as a name can be.
    const FilePath unfinished =
        childPath(parentPath(to), ".gpudesk-" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".part");
    Result<std::unique_ptr<OpenFile>> out = destination.create(unfinished, replaced->value_or(*original).permissions);
    if (!out)
        return cannotWrite(*this, out.error());

    Result<> outcome = pour(*this, **in, std::move(*out), original->sizeBytes);
    if (outcome)
        outcome = giveFinalName(*this, unfinished);
    if (outcome || destination.remove(unfinished))
        return outcome;
    return Error{outcome.error().code, Tr::tr("%1 The unfinished %2 is left, and can be deleted.")
                                           .arg(outcome.error().message, displayPath(unfinished))};
}

} // namespace gpudesk
