#include <array>

#include <zip.h>

#include "base/files.h"
#include "log_text.h"
#include "support/catch.h"

namespace wardsim {
namespace {

constexpr std::string_view kTwoVisits = "7 R.1 0-90;8 R.2 30-125;";

/// The two visits, with their four times written as given.
std::string log_at(const std::array<std::string_view, 4>& times) {
  return fmt::format(
      "{};7;Nurse;ENTER;R.1;\n{};8;Doctor;ENTER;R.2;\n{};7;Nurse;EXIT;R.1;\n{};8;Doctor;EXIT;R.2;\n",
      times[0], times[1], times[2], times[3]);
}

TEST_CASE("Every way of writing times gives the same visits") {
  for (const std::array<std::string_view, 4>& times : std::initializer_list<std::array<std::string_view, 4>>{
           {"0", "30,0", "90,00", "1,25e2"},
           {"07:00:00", "7:00:30", "07:01:30.0", "07:02:05"},
           {"23:59", "23:59:30", "00:00:30", "00:01:05"},
           {"11:59:00 PM", "11:59:30 p.m.", "12:00:30 AM", "12:01:05am"},
           {"11:59:00 AM", "11:59:30 AM", "12:00:30 PM", "12:01:05 PM"},
           {"2023-12-31T23:59:00", "2023-12-31 23:59:30", "2024/01/01 00:00:30", "20240101T000105"},
           {"2024-03-10T01:59:00-05:00", "2024-03-10T06:59:30Z", "2024-03-10 03:00:30 EDT",
            "2024-03-10T03:01:05-0400"},
           {"29/02/2024 23:59:00", "29.02.2024 23:59:30", "01/03/2024 00:00:30", "1/3/24 0:01:05"},
           {"2/29/2024 11:59 PM", "2/29/2024 11:59:30 PM", "3/1/2024 12:00:30 AM", "3/1/2024 12:01:05 AM"},
           {"5 Mar 2024 07:00", "March 5th, 2024 07:00:30", "05-Mar-24 07:01:30", "Tue Mar 5 07:02:05 2024"},
           {"1711350000", "1711350030", "1711350090", "1711350125"},
           {"1711350000500", "1711350030500", "1711350090500", "1711350125500"},
           {"45376.25", "45376.2503472222", "45376.2510416667", "45376.2514467593"},
       }) {
    CAPTURE(times[0]);
    CHECK(visits_in(log_from(log_at(times))) == kTwoVisits);
  }
}

TEST_CASE("Every layout of columns gives the same visits") {
  for (const std::string_view bytes : {
           "Door report\nExported,2024-03-25 08:00,by,admin\n\nID,Location,Event,RSSI,Badge "
           "ID,Role,Timestamp\n"
           "1,R.1,In,-60,7,Nurse,0\n2,R.2,entry,-71,8,Doctor,30\n# a note\n3, r.1 ,OUT,-64,7.0,NURSE,90\n"
           "4,R.2,Exit,-58,8,Doctor,125\nTotal,4\n",
           "BEDROOM\tR.1\tENTER\tNurse\t7\t0\rBEDROOM\tR.2\tENTER\tDoctor\t8\t30\r"
           "BEDROOM\tR.1\tEXIT\tNurse\t7\t90\rBEDROOM\tR.2\tEXIT\tDoctor\t8\t125\r",
           "Staff,Type,Room,Enter,Exit\n7,Nurse,R.1,0,90\n8,Doctor,R.2,30,125\n",
           "Badge,Role,Room,Start,Duration\n7,Nurse,R.1,07:00:00,01:30\n8,Doctor,R.2,07:00:30,1:35\n",
           "0,7,Nurse,Badge In,R.1\n30,8,Doctor,Badge In,R.2\n90,7,Nurse,Badge Out,r. 1\n125,8,Doctor,Badge "
           "Out,R .2\n",
           "Staff,Type,Room,Start,End\n7,Nurse,R.1,0,90\n8,Doctor,R.2,30,125\nTotal,,,30,215\nby me\n",
           "0;7;Nurse;Entrée;R.1\n30;8;Doctor;Entrée;R.2\n90;7;Nurse;Sortie;R.1\n125;8;Doctor;Sortie;R.2\n",
           "0,90,7,Nurse,R.1\n30,125,8,Doctor,R.2\n",
           "start,duration_s,worker,role,room\n07:00,90,7,Nurse,R.1\n07:00:30,95,8,Doctor,R.2\n",
           "Date,Time In,Time Out,Name,Job,Room\n2024-03-25,23:59,00:00:30,7,Nurse,R.1\n"
           "2024-03-25,23:59:30,00:01:05,8,Doctor,R.2\n",
           "time_ms,tag,role,direction,room\n0,7,Nurse,in,R.1\n30000,8,Doctor,in,R.2\n90000,7,Nurse,out,R.1\n"
           "125000,8,Doctor,out,R.2\n",
       }) {
    CAPTURE(bytes);
    const Result<SensorLog> log = log_from(bytes);
    REQUIRE(visits_in(log) == kTwoVisits);
    CHECK(log->workers[WorkerId(1)].role == Role::Doctor);
  }
}

TEST_CASE("A point groups thousands where only that keeps the times in order") {
  CHECK(visits_in(log_from("996;7;;IN;A\n1.001;7;;OUT;A\n")) == "7 A 996-1001;");
  CHECK(visits_in(log_from("1;7;;IN;A\n9.125;7;;OUT;A\n")) == "7 A 1-9.125;");
}

TEST_CASE("Badges that begin with # are no comments") {
  CHECK(visits_in(log_from("Badge;Time;Event;Room\n# a note\n#7;0;IN;A\n#7;90;OUT;A\n")) == "#7 A 0-90;");
}

TEST_CASE("A space that tells two names apart is kept") {
  CHECK(visits_in(log_from(
            "0,Ann Ali,,IN,1 12\n5,Anna Li,,IN,11 2\n9,Ann Ali,,OUT,1 12\n20,Anna Li,,OUT,11 2\n")) ==
        "Ann Ali 1 12 0-9;Anna Li 11 2 5-20;");
}

TEST_CASE("A night's clock times may come in any order") {
  CHECK(visits_in(log_from("06:00,7,,EXIT,B\n20:00,7,,ENTER,A\n05:00,7,,ENTER,B\n21:00,7,,EXIT,A\n")) ==
        "7 A 0-3600;7 B 32400-36000;");
}

TEST_CASE("Dates that read both ways are settled by the option, which the message names") {
  const std::string days = "01/02/2024 08:00,7,,ENTER,A\n02/02/2024 08:00,7,,EXIT,A\n";
  CHECK_THAT(visits_in(log_from(days)), Catch::StartsWith("2: ") && Catch::Contains("--date-order"));
  CHECK(visits_in(log_from(days, {DateOrder::DayFirst})) == "7 A 0-86400;");
  CHECK(visits_in(log_from(days, {DateOrder::MonthFirst})) == "7 A 0-2678400;");

  const Result<SensorLog> night = log_from("01/02/2024 23:59,7,,ENTER,A\n01/03/2024 00:01,7,,EXIT,A\n");
  REQUIRE(visits_in(night) == "7 A 0-120;");
  REQUIRE_FALSE(night->repairs.empty());
  CHECK_THAT(std::string(night->repairs[0].message), Catch::Contains("--date-order"));
}

TEST_CASE("The first sheet of a workbook is read, with its dates") {
  const std::string text = R"(<c t="inlineStr"><is><t>)";
  const std::string sheet = fmt::format(
      R"(<worksheet><sheetData><row r="3"><c s="1"><v>0.9993055555555556</v></c><c><v>7</v></c>)"
      R"(<c r="D3" t="s"><v>0</v></c>{0}R&amp;1</t></is></c></row><row r="5"><c s="1"><v>0</v></c><c><v>7</v></c>)"
      R"(<c r="D5" t="s"><v>1</v></c>{0}R&amp;1</t></is></c></row></sheetData></worksheet>)",
      text);
  const Scratch scratch;
  zip_t* zip = zip_open(scratch.path("log.xlsx").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, xml] : std::initializer_list<std::pair<const char*, std::string_view>>{
           {"xl/workbook.xml", R"(<workbook><sheet state="hidden" r:id="a"/><sheet r:id="b"/></workbook>)"},
           {"xl/_rels/workbook.xml.rels", R"(<r><Relationship Id="b" Target="worksheets/doors.xml"/></r>)"},
           {"xl/sharedStrings.xml",
            "<sst><si><r><t>EN</t></r><r><t>TER</t></r></si><si><t>EXIT</t></si></sst>"},
           {"xl/styles.xml", R"(<s><cellXfs><xf numFmtId="0"/><xf numFmtId="21"/></cellXfs></s>)"},
           {"xl/worksheets/doors.xml", sheet}})
    zip_file_add(zip, name, zip_source_buffer(zip, xml.data(), xml.size(), 0), 0);
  zip_close(zip);

  const Result<SensorLog> log = read_sensor_log(scratch.path("log.xlsx"));
  REQUIRE(visits_in(log) == "7 R&1 0-60;");
  REQUIRE_FALSE(log->repairs.empty());
  CHECK(log->repairs[0].line == 5);
  CHECK_THAT(visits_in(log_from(read_file(scratch.path("log.xlsx"))->substr(0, 300))),
             Catch::Contains("damaged"));
}

TEST_CASE("A file that is no log, or has a bad row, is refused with the line and the cause") {
  const std::string good = "20,7,Nurse,ENTER,R.1,BED\n30,7,Nurse,EXIT,R.1,BED\n";
  for (const auto& [bytes, refusal] : std::initializer_list<std::pair<std::string, std::string>>{
           {"Dear all,\nthe ward is shut.\n", "2: not a sensor log"},
           {"agent,x_m,y_m,speed\n1,2.5,3,1.2\n2,4,4.5,1.3\n", "2: not a sensor log"},
           {"n/a,n7,Day Nursing Staff,ENTER,R.1,PT BEDROOM\n" + good, "1: the time is \"n/a\""},
           {good + "40,7,Nurse,HOVER,R.1,BED\n", "3: the event is \"HOVER\""},
           {"59:25.3,7,Nurse,ENTER,R.1\n00:40.0,7,Nurse,EXIT,R.1\n", "1: times such as 04:25.3 have lost"},
           {"worker,room,start,end\n7,A,n/a,40\n7,A,60,70\n", "2: the time is \"n/a\""},
           {"20,7,Nurse,TO,R.1\n30,7,Nurse,FRO,R.1\n50,7,Nurse,TO,R.2\n",
            "1: not a sensor log: no column of ENTER"},
           {"10,7,Nurse,ENTER,,BED\n" + good, "1: the room is missing"},
           {good + "9e12,7,Nurse,ENTER,R.1,BED\n", "3: this time is more than ten years"},
           {"worker,room,start,end\n7,A,50,40\n7,A,60,70\n", "2: the visit ends before it starts"},
           {"13/01/2024 08:00,7,,ENTER,A\n01/13/2024 09:00,7,,EXIT,A\n", "2: this date has the month first"},
       })
    CHECK_THAT(visits_in(log_from(bytes)), Catch::StartsWith(refusal));
  CHECK(visits_in(log_from(good + "40,7,Nurse,HOVER,R.1,BED\n", {.skip_bad_rows = true})) == "7 R.1 20-30;");
}

TEST_CASE("Job titles fall into WHO's four categories") {
  for (const auto& [title, role] :
       std::initializer_list<std::pair<std::string_view, Role>>{{"Day Nursing Staff", Role::Nurse},
                                                                {"R.N.", Role::Nurse},
                                                                {"Day Providers", Role::Doctor},
                                                                {"Physician assistant", Role::Doctor},
                                                                {"NIGHT SUPPORT STAFF", Role::Auxiliary},
                                                                {"Nursing assistant", Role::Auxiliary},
                                                                {"Medical technician", Role::Other},
                                                                {"", Role::Other}})
    CHECK(name_of(job_role(title)) == name_of(role));
}

}  // namespace
}  // namespace wardsim
