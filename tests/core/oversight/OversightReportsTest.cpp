#include "core/oversight/IncidentText.h"
#include "core/oversight/UsageReport.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

QList<UsageRow> twoMonthsOfUsage()
{
    return {{"anna", "big", {2026, 12, 1}, 10, 4, 2, 0},
            {"anna", "small", {2027, 1, 1}, 5, 5, 0, 1.0 / 3},
            {"=ewa", "big", {2027, 1, 1}, 20, 0, 20, 0},
            {{}, "big", {2027, 1, 1}, 0, 0, 0, 7}};
}

QString linesOfTable(const Table &table)
{
    QStringList lines;
    for (const Table::Row &row : table.rows)
        lines << row.cells.join('|');
    return lines.join('\n');
}

TEST(UsageReports, SumByPersonAndLeaveUnobservedTimeOutOfTheShare)
{
    EXPECT_EQ(linesOfTable(UsageReport(twoMonthsOfUsage(), UsageReport::By::Person).table()),
              "=ewa|20.0|0.0|0.0|20.0|–|0.0\n"
              "anna|15.0|9.0|4.0|2.0|69 %|0.3\n"
              "Owner unknown|0.0|0.0|0.0|0.0|–|7.0\n"
              "Total|35.0|9.0|4.0|22.0|69 %|7.3");
}

TEST(UsageReports, GiveSpreadsheetsOnlyTheKeysThatTheyKept)
{
    EXPECT_EQ(UsageReport(twoMonthsOfUsage(), UsageReport::By::Month).toCsv(),
              "month,booked_hours,used_hours,idle_hours,unobserved_hours,unbooked_hours\r\n"
              "2026-12,10,4,4,2,0\r\n"
              "2027-01,25,5,0,20,7.33\r\n");
    EXPECT_THAT(UsageReport(twoMonthsOfUsage(), UsageReport::By::All).toCsv(),
                AllOf(Says("\r\n2027-01,'=ewa,big,20,"), Says("\r\n2027-01,,big,0,")));
}

TEST(IncidentTexts, AccuseNobodyOfUnattributedWorkAndGuardProgramNames)
{
    const Incident incident{
        7, Incident::Kind::Unattributed, "big", {0, 1}, {}, "anna", "12", {"=cmd", "sh"}, {testNow, testNow + 2h}};
    EXPECT_EQ(linesOfTable(incidentTable({incident}, QTimeZone::utc())),
              "Ongoing|2027-01-11 09:00|2 h|Owner unknown|–|big|0–1|booked for anna · =cmd, sh");
    EXPECT_TRUE(incidentToJson(incident)["user"].isNull());
    EXPECT_THAT(incidentCsv({incident}), Says("\r\n7,unattributed,big,0 1,,anna,12,'=cmd sh,2027-01-11T09:00:00Z,"));
}

} // namespace
} // namespace gpudesk
