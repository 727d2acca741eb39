#include "base/files.h"

#include "base/encoding.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("an output file replaces the old one only when it is committed") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.write("out.csv", "old");
  {
    OutputFile abandoned(path);
    abandoned.write("half");
  }
  CHECK(read_file(path) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
  CHECK(write_file(path, "new"));
  CHECK(read_file(path) == "new");
}

TEST_CASE("a file that cannot be read or written is named, with the cause") {
  const Scratch scratch;
  CHECK(read_file("/no/such.csv").error().text() == "/no/such.csv: cannot read: No such file or directory");
  CHECK_THAT(read_file(scratch.path()).error().message, Catch::Contains("directory"));
  CHECK_THAT(write_file("/dev/full", "x").error().message, Catch::Contains("No space"));

  std::filesystem::resize_file(scratch.write("huge", ""), kLargestFileBytes + 1);
  CHECK_THAT(read_file(scratch.path("huge")).error().message, Catch::Contains("512 MB"));
}

TEST_CASE("text decodes alike however it was saved") {
  using std::string_literals::operator""s;
  const std::string bytes =
      GENERATE("é€\n"s, "\xEF\xBB\xBFé€\r\n"s, "\xE9\x80\r"s, "\xFF\xFE\xE9\0\xAC\x20\n\0"s,
               "\xFE\xFF\0\xE9\x20\xAC\0\n"s, "\xE9\0\xAC\x20\r\0\n\0"s);
  CHECK(to_utf8(bytes) == "é€\n");
}

}  // namespace wardsim
