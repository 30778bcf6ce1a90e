#include "core/base/Files.h"
#include "tests/fuzz/Parsers.h"

#include <QDir>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace gpudesk;

namespace {

const fuzz::Parser *chosenParser = nullptr;

} // namespace

/// The first argument is the folder for the corpus. Its name chooses the parser, whose seeds are put into it.
// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    const QDir corpus(*count > 1 ? QFile::decodeName((*arguments)[1]) : QString());
    const auto parser = std::ranges::find(fuzz::parsers(), corpus.dirName(), &fuzz::Parser::name);
    if (parser == fuzz::parsers().end()) {
        std::fputs("The first argument must be a folder with one of these names:\n", stderr);
        for (const fuzz::Parser &each : fuzz::parsers())
            std::puts(qPrintable(each.name));
        std::exit(2);
    }
    chosenParser = &*parser;
    for (qsizetype i = 0; i < parser->seeds.size(); ++i) {
        const QString path = corpus.filePath(QString("seed-%1").arg(i));
        if (!makeFolderFor(path) || !writeFile(path, parser->seeds[i])) {
            std::fprintf(stderr, "Cannot write %s.\n", qPrintable(path));
            std::exit(1);
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (chosenParser->read(QByteArray(data, qsizetype(size))) == fuzz::Verdict::BrokenPromise)
        std::abort();
    return 0;
}
