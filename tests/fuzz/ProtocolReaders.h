#pragma once

#include "core/protocol/Bookings.h"
#include "core/protocol/Message.h"

namespace gpudesk {

/// Gives bytes to the readers of both ends. Returns the number of calls in them, or -1 if a promise was broken: lines
/// do not depend on how the bytes arrive, and what has been read means the same once it is written and read again.
inline int exerciseProtocolReaders(const QByteArray &bytes)
{
    using namespace protocol;
    const Result<QByteArrayList> lines = LineReader(1).take(bytes);
    LineReader inPieces(1);
    const Result<QByteArrayList> first = inPieces.take(bytes.left(bytes.size() / 3));
    const Result<QByteArrayList> rest = inPieces.take(bytes.mid(bytes.size() / 3));
    if (!lines)
        return 0;
    if (!first || !rest || *first + *rest != *lines)
        return -1;

    int calls = 0;
    for (const QByteArray &line : *lines) {
        std::ignore = parseServerMessage(line);
        const Result<Call> call = parseCall(line);
        if (!call)
            continue;
        ++calls;
        const Result<Call> again = parseCall(encode(*call));
        if (!again || again->id != call->id || again->method != call->method)
            return -1;
        logQueryFrom(Fields(call->parameters));
        outcomeFrom(Fields(call->parameters));
        newsFrom(Fields(call->parameters));
        gpusFrom(Fields(call->parameters));
        const Fields fields(call->parameters);
        const Result<Batch> batch = fields.result(batchFrom(fields));
        if (batch && batchToJson(batchFrom(Fields(batchToJson(*batch)))) != batchToJson(*batch))
            return -1;
    }
    return calls;
}

} // namespace gpudesk
