#include "core/compare/ReportPage.h"

#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

TEST(ReportPage, GivesEachChartIdsOfItsOwn)
{
    const QByteArray svg =
        R"svg(<?xml version="1.0"?><svg><mask id="m"/><g mask="url(#m)"/><text>url(#m)</text></svg>)svg";

    EXPECT_THAT(
        ReportPage{"Title"}.toHtml({svg, svg}),
        Says(R"svg(</figure><figure><svg><mask id="chart2-m"/><g mask="url(#chart2-m)"/><text>url(#m)</text>)svg"));
}

} // namespace
} // namespace gpudesk
