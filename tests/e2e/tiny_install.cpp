#include "tiny_install.h"

#include "base/paths.h"
#include "support/one_room_ward.h"
#include "support/program.h"

namespace wardsim {
namespace {

constexpr std::string_view kTinyScenario = R"(<scenario version="1" title="Tiny">
  <ward file="ward.xml"/>
  <session duration="120" pass-mark="0.3" least-opportunities="2"/>
  <hygiene entry="1" exit="0" wash-share="0" rub-seconds="4"/>
  <care><activity id="handshake"/></care>
</scenario>)";

constexpr std::string_view kTinyTutorial = R"(<scenario version="1" extends="../default.xml">
  <teaching mode="tutorial"/>
  <script>
    <visit worker="Sam" room="R1" at="8" stay="12" cleans-after="no"><task activity="handshake" cleans-before="yes"/></visit>
  </script>
</scenario>)";

constexpr std::string_view kTinyLesson = R"(<scenario version="1" extends="../default.xml">
  <teaching mode="lesson" moment="1"/>
  <script>
    <visit worker="Sam" room="R1" at="8" stay="10" cleans-after="no"><task activity="handshake" cleans-before="yes"/></visit>
    <visit worker="Sam" room="R1" at="26" stay="8" cleans-after="no"><task activity="handshake" cleans-before="no"/></visit>
  </script>
</scenario>)";

constexpr std::string_view kTinyLog =
    "100,N1,Nurse,ENTER,R1,\n115,N1,Nurse,EXIT,R1,\n"
    "168,N1,Nurse,ENTER,R1,\n170,N1,Nurse,EXIT,R1,\n"
    "900,Δ2,Doctor,ENTER,R1,\n915,Δ2,Doctor,EXIT,R1,\n";

}  // namespace

TinyInstall::TinyInstall() {
  std::filesystem::copy_file(program_path(), program());
  std::filesystem::create_directory_symlink(shipped_path("assets"), path("assets"));
  prefix_.write("ward.xml", kOneRoomWard);
  prefix_.write("scenarios/default.xml", kTinyScenario);
  prefix_.write("scenarios/lessons/tutorial.xml", kTinyTutorial);
  prefix_.write("scenarios/lessons/moment-1.xml", kTinyLesson);
  prefix_.write("sensorlogs/day-01.csv", kTinyLog);
  prefix_.write("sensorlogs/day-02.csv", kTinyLog);
}

}  // namespace wardsim
