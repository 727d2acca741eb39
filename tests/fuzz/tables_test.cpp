#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include <zip.h>

#include "base/files.h"
#include "campaign.h"
#include "model/sensorlog/log_report.h"
#include "sim/hygiene/hygiene_files.h"
#include "sim/hygiene/rules.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "training/scoring/score_report.h"

namespace wardsim {
namespace {

/// What sensor_log.h promises.
void read_checked_log(const std::filesystem::path& file) {
  const SensorLog log =
      require(read_sensor_log(file, {.skip_bad_rows = std::filesystem::file_size(file) % 2 == 0}));
  REQUIRE_FALSE(log.visits.empty());
  REQUIRE(std::ranges::is_sorted(log.visits, {}, &Visit::enter_s));
  std::map<WorkerId, double> free_from_s;
  for (const Visit& visit : log.visits) {
    REQUIRE((std::isfinite(visit.exit_s - visit.enter_s) && visit.enter_s <= visit.exit_s));
    double& free_s = free_from_s.try_emplace(visit.worker, visit.enter_s).first->second;
    REQUIRE(free_s <= visit.enter_s);
    free_s = visit.exit_s;
  }
  log_report_json(log);
  sensor_log_csv(log);
}

/// A line "@name" begins each part, so that the XML is spoilt and the zip round it is not.
void pack_workbook(const std::filesystem::path& parts_file, const std::filesystem::path& workbook) {
  std::map<std::string, std::string> parts;
  std::string name = "first";
  std::istringstream lines(require(read_file(parts_file)));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('@'))
      name = line.substr(1);
    else
      parts[name] += line;
  }
  parts["[Content_Types].xml"];
  std::filesystem::remove(workbook);
  zip_t* archive = zip_open(workbook.c_str(), ZIP_CREATE, nullptr);
  for (const auto& [part, xml] : parts) {
    zip_source_t* source = zip_source_buffer(archive, xml.data(), xml.size(), 0);
    if (zip_file_add(archive, part.c_str(), source, 0) < 0) zip_source_free(source);
  }
  REQUIRE(zip_close(archive) == 0);
}

constexpr std::string_view kWorkbookParts = R"(@xl/workbook.xml
<workbook><sheet state="hidden" r:id="a"/><sheet r:id="b"/></workbook>
@xl/_rels/workbook.xml.rels
<r><Relationship Id="b" Target="worksheets/doors.xml"/></r>
@xl/sharedStrings.xml
<sst><si><r><t>EN</t></r><r><t>TER</t></r><rPh><t>x</t></rPh></si>
<si><t>EXIT</t></si><si><t>R "1"</t></si></sst>
@xl/styles.xml
<s><numFmt numFmtId="164" formatCode="[h]:mm"/><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></s>
@xl/worksheets/doors.xml
<worksheet><sheetData>
<row r="3"><c s="1"><v>45376.25</v></c><c><v>7</v></c><c r="D3" t="s"><v>0</v></c><c t="s"><v>2</v></c></row>
<row r="5"><c s="1"><v>45376.26</v></c><c><v>7</v></c><c r="D5" t="s"><v>1</v></c><c t="s"><v>2</v></c></row>
</sheetData></worksheet>
)";

}  // namespace

TEST_CASE("logs") {
  const std::vector<std::string> seeds = {
      std::string(
          "0,7,Nurse,ENTER,R.1,BED\n30,8,Doctor,ENTER,R.2,BED\n40,7,Nurse,ENTER,R.2,BED\n40,7,Nurse,EXIT,R.1,"
          "BED\n"
          "90,7,Nurse,EXIT,R.2,BED\n92,7,Nurse,ENTER,R.2,BED\n125.5,8,Doctor,EXIT,R.2,BED\n"),
      std::string(
          "Doors\n\nLocation;Event;Badge ID;Timestamp\r\n\"R 1\";In;Zoë;25/03/2024 11:59:30 PM\r\n# note\r\n"
          "R 1;Out;ZOË;2024-03-26T00:01:05,5+01:00\r\nR2;In;8;Tue Mar 26 07:02:05 2024\r\nTotal;3\r\n"),
      std::string("Date\tTime In\tTime "
                  "Out\tName\tRoom\n01/02/2024\t23:59\t00:00:30\t7\tA\n02/02/2024\t00:10\t00:12\t7\tB\n"),
      std::string("start,duration,worker,room\n07:00:00,90,7,A\n07:00:30,1:35,8,B\n23:59:59,00:10:00,8,A\n"),
      std::string("A|in|1711350000500|n7\nA|out|1711350090500|n7\nB|out|1711350125500|n8\n")};
  run_campaign(Scratch().path("log.csv"), {seeds, read_checked_log});
}

TEST_CASE("workbooks") {
  const Scratch scratch;
  run_campaign(scratch.path("parts.txt"),
               {{std::string(kWorkbookParts)}, [&](const std::filesystem::path& file) {
                  pack_workbook(file, scratch.path("log.xlsx"));
                  read_checked_log(scratch.path("log.xlsx"));
                }});
}

TEST_CASE("observations and opportunities") {
  const std::vector<std::string> seeds = {
      "time_s,agent,moments,action,gloves\n10,N1,1+2,rub,0\n55.5,N1,3+4,missed,1\n60,D2,in,wash,0\n",
      "Week 3\nAction;Worker;Time;Moment;Role;Seen\nHR;\"N;1\";1.010,5;M1 and "
      "M4;RN;yes\nno;7.0;12;5;visitor;0\n",
      "10\tN1\t1\trub\n12\tN1\t4\twash\n"};
  run_campaign(Scratch().path("observations.csv"),
               {seeds, [](const std::filesystem::path& file) {
                  const std::vector<Opportunity> truth = require(read_opportunities(file));
                  score_report_json(truth, require(read_observations(file)), {});
                }});
}

TEST_CASE("touches") {
  const std::vector<std::string> seeds = {
      "time_s,agent,event,zone\n1,N1,area,\n2,N1,rub,\n3,N1,enter,R1\n4,N1,gloves_on,\n5,N1,patient,A\n"
      "6,N1,aseptic+fluid,A\n7,N1,gloves_off,\n8,D2,surroundings,B\n9,N1,wash,\n10,N1,exit,R1\n11,N1,area,"
      "\n"};
  run_campaign(Scratch().path("touches.csv"), {seeds, [](const std::filesystem::path& file) {
                                                 const std::vector<Touch> touches =
                                                     require(read_touches(file));
                                                 for (const Rules rules : {Rules::Who, Rules::InOut})
                                                   opportunities_csv(find_opportunities(touches, rules));
                                               }});
}

}  // namespace wardsim
