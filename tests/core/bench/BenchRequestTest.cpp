#include "core/bench/BenchRequest.h"
#include "tests/testlab/Testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

TEST(BenchRequest, ReadsSizesAndShapes)
{
    EXPECT_EQ(must(parseSizes(" 1024 , 256x4096,256 × 4096,3X5")), (QStringList{"1024", "256x4096", "3x5"}));
    for (const char *text : {"", "1,000", "0x10", "4x", "2x3x4", "1e6", "-1"})
        EXPECT_THAT(outcomeOf(parseSizes(text)), Says("not a list of sizes")) << text;
}

TEST(BenchRequest, SpellsOutTheMatlabTrial)
{
    BenchRequest request;
    request.preset = "matlab";
    EXPECT_EQ(must(request.completed()).runnerArguments({}).join(' '),
              "bench matmul --precision fp64 --variant tuned,cublas,clblast,openblas --size 10000");
    request.sizes = QStringList{"64"};
    EXPECT_EQ(must(request.completed()).sizes, request.sizes);
    request.workloads = QStringList{"fft"};
    EXPECT_THAT(outcomeOf(request.completed()), Says("no other workload"));
    request.preset = "octave";
    EXPECT_THAT(outcomeOf(request.completed()), Says("no preset \"octave\""));
}

TEST(BenchRequest, SendsAKernelsSourceAsInputAndOnlyItsNameAsAnArgument)
{
    BenchRequest request;
    request.kernel = KernelFile{"/home/a b/my kernel.cu", "// żółć"};
    request.forceNvrtc = true;
    request.cudaHome = "/opt/cuda 11";
    EXPECT_EQ(request.runnerArguments({}), (QStringList{"bench", "--cuda-home", "/opt/cuda 11", "--kernel",
                                                        "my kernel.cu", "--kernel-bytes", "11", "--nvrtc"}));
    EXPECT_EQ(request.runnerInput(), "// żółć");
    request.backends = QStringList{"cpu", "opencl"};
    EXPECT_THAT(outcomeOf(request.completed()), Says("needs the back end cuda"));
}

struct KernelFiles : testing::Test
{
    Result<KernelFile> read(const QByteArray &contents, const QString &name = "my kernel.CL") const
    {
        putFile(folder.filePath(name), contents);
        return KernelFile::read(folder.filePath(name));
    }

    QTemporaryDir folder;
};

TEST_F(KernelFiles, AreReadAsPeopleSaveThem)
{
    const QString source = "// café\nint a;";
    const QString dos = QString(source).replace("\n", "\r\n");
    EXPECT_EQ(must(read(source.toUtf8())).source, source);
    EXPECT_EQ(must(read(dos.toLatin1())).source, source);
    EXPECT_EQ(must(read(QString(source).replace('\n', '\r').toUtf8())).source, source);
    for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
        EXPECT_EQ(must(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(dos))).source, source);
}

TEST_F(KernelFiles, ThatAreNoKernelsSayWhy)
{
    EXPECT_THAT(outcomeOf(read(contentsOf("/bin/true").left(1000))), Says("not a text file"));
    EXPECT_THAT(outcomeOf(read(QByteArray((1 << 20) + 1, ' '))), Says("limit of 1 MiB"));
    EXPECT_THAT(outcomeOf(read("int a;", "kernel.cpp")), Says("must end in .cu"));
    EXPECT_THAT(outcomeOf(KernelFile::read(folder.filePath("none.cu"))), Says("No such file"));
    EXPECT_THAT(outcomeOf(must(read("\xEF\xBB\xBF\r\n")).check()), Says("is empty"));
}

} // namespace
} // namespace gpudesk
