#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

using Names = std::vector<std::string>;

TEST_CASE_METHOD(Sandbox, "A command that cannot run says why, and writes nothing", "[cli]") {
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"genrate", "did you mean \"generate\"?"},
      {"generate --levle easy", "did you mean \"--level\"?"},
      {"generate --symmetry spiral", "choose from dihedral, rotate90"},
      {"generate -n many", "--count takes a whole number"},
      {"generate --clues 30-20", "--clues takes a number or a range"},
      {"generate --time-limit 0", "--time-limit takes a number above zero"},
      {"generate --no-grade --level easy", "cannot be used together"},
      {"generate --seed", "seed"},
      {"generate -min 5", "unknown option \"-m\""},
      {"generate --seed --", "--seed takes a whole number"},
      {"generate -n=", "--count takes a whole number"},
      {"grade -- --quiet", "cannot read --quiet"},
      {"generate -o --no-grade", "--output needs its FILE, but is followed by --no-grade"},
      {"edition --out --archive a.db", "--out needs its DIR"},
      {"generate --per-level 2 -n 3", "cannot be used together"},
      {"generate --per-level 2 --require x_wing", "for the level beginner: "},
      {"generate 7", "takes only options"},
      {"generate -o nowhere/out.json", "cannot write nowhere/out.json"},
      {"grade samples/week.txt missing.txt -o out.json", "cannot read missing.txt"},
      {"grade samples", "cannot read samples: Is a directory"},
      {"grade --config basik", "did you mean \"basic\"?"},
      {"solve --threads 0", "--threads takes"},
  }));
  const Ran ran = run("ninefold " + arguments);
  CHECK(ran.status == 2);
  CHECK(ran.out.empty());
  CHECK_THAT(ran.err, mentions(message));
  CHECK(files().empty());
}

TEST_CASE_METHOD(Sandbox, "Only a command that draws needs the print module", "[cli]") {
  run("cp \"$(command -v ninefold)\" alone");
  CHECK(run("./alone grade samples/week.txt").status == 0);
  const Ran printed = run("./alone print samples/week.txt -o week.pdf");
  CHECK(printed.status == 2);
  CHECK_THAT(printed.err, mentions("cannot load the print module"));
}

TEST_CASE_METHOD(Sandbox, "No control character in a title reaches the terminal", "[cli]") {
  const std::string format = GENERATE("text", "csv", "jsonl", "sdk", "ipuz", "opensudoku");
  write("a.csv",
        "title,puzzle\nA\x1b]0;B\a\u009b\x7fZ," + read("fixtures/forms/puzzle.txt").substr(0, 81));
  const Ran ran =
      run("NO_COLOR=1 script -qec 'ninefold convert a.csv --format " + format + "' /dev/null");
  CHECK_THAT(ran.out, mentions("]0;B") && !mentions("\x1b") && !mentions("\a") &&
                          !mentions("\u009b") && !mentions("\x7f"));
}

TEST_CASE_METHOD(Sandbox, "A short option's value may be joined to it", "[cli]") {
  CHECK(run("ninefold generate -n2 -qoout.csv --score -20 && wc -l < out.csv").out == "3\n");
}

TEST_CASE_METHOD(Sandbox, "Operands keep their order, whatever they start with", "[cli]") {
  write("-q", "1.3.3..2.1.34..1");
  write("last", "12..3..2.1.34..1");
  const Ran ran = run("ninefold convert -2343--2-1-34--1 --format line -- -q last | cut -c -4");
  CHECK(ran.lines() == Names{".234", "1.3.", "12.."});
}

TEST_CASE_METHOD(Sandbox, "A closed pipe ends the run quietly", "[cli]") {
  const Ran ran = run("set -o pipefail; ninefold generate -n 100000000 | head -n 1");
  CHECK(ran.status == 0);
  CHECK(ran.lines().size() == 1);
  CHECK(ran.err.empty());
}

TEST_CASE_METHOD(Sandbox, "A full disk leaves the earlier file as it was", "[cli]") {
  write("out.json", "earlier");
  const Ran ran = run("ulimit -f 4; ninefold generate -n 100 -o out.json");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions("cannot write out.json"));
  CHECK(read("out.json") == "earlier");
  CHECK(files() == Names{"out.json"});
  CHECK_THAT(run("ninefold generate > /dev/full").err, mentions("No space left"));
}

TEST_CASE_METHOD(Sandbox, "An interrupted run leaves the earlier file as it was", "[cli]") {
  const auto [signal, status] = GENERATE(table<std::string, int>({{"INT", 130}, {"TERM", 143}}));
  write("out.json", "earlier");
  const Ran ran = run(R"(
      env --default-signal ninefold generate -n 100000000 -o out.json &
      until [ -s .ninefold-* ] || ! kill -0 $!; do sleep 0.01; done
      kill -)" + signal +
                      " $!; wait $!");
  CHECK(ran.status == status);
  CHECK(read("out.json") == "earlier");
  CHECK(files() == Names{"out.json"});
}

TEST_CASE_METHOD(Sandbox, "The next run removes a killed run's drafts, and no others", "[cli]") {
  write("long.json", R"({"title": "A", "sections": [{"count": 20000, "level": "evil"}]})");
  const Ran ran = run(R"(
      drafts() { ls -A | grep -c '^.ninefold-[0-9]'; }
      ninefold book --plan long.json --threads 1 -o a.pdf --records a.csv &
      until [ $(drafts) = 2 ] || ! kill -0 $!; do sleep 0.01; done
      touch .ninefold-notes
      ninefold config -o b.json; drafts
      kill -KILL $!; wait $!
      flock .ninefold-$!-1 ninefold config -o b.json; drafts
      ninefold config -o b.json)");
  CHECK(ran.lines() == Names{"2", "1"});
  CHECK(files() == Names{".ninefold-notes", "b.json", "long.json"});
}

TEST_CASE_METHOD(Sandbox, "A warning that many files earn is given once, with a count", "[cli]") {
  run(R"(p=$(ninefold generate --format line); for n in 1 2 3; do printf '# %s\n%s\n' $p $p > $n.txt; done)");
  const Ran ran = run("ninefold solve ?.txt");
  CHECK(std::ranges::count(ran.err, '\n') == 2);
  CHECK_THAT(ran.err, mentions("1.txt:1: a puzzle is commented out") && mentions("2 other files"));
  CHECK_THAT(run("ninefold solve ?.txt -v").err, mentions("3.txt:1: a puzzle is commented out"));
  write("book.json", R"({"title": "A", "sections": [{"input": "1.txt"}]})");
  CHECK_THAT(run("ninefold book --plan book.json -o a.pdf").err, mentions("commented out"));
}

TEST_CASE_METHOD(Sandbox, "A file can be replaced by its own ratings, through a link", "[cli]") {
  const Ran ran = run(R"(
      cp samples/week.txt real; chmod 640 real; ln -s real link
      ninefold grade link -o link && test -L link && stat -c %a real && wc -l < real)");
  CHECK(ran.lines() == Names{"640", "7"});
}

TEST_CASE_METHOD(Sandbox, "No output loses what an input holds", "[cli]") {
  const auto [source, command, loss] = GENERATE(table<std::string, std::string, std::string>({
      {"samples/week.txt", "solve in.txt", "lose its puzzles"},
      {"samples/week.txt", "solve --format line < in.txt", "lose the puzzle of line 2"},
      {"samples/week.txt", "canon in.txt --format jsonl", "lose the puzzle"},
      {"samples/week.txt", "convert in.txt --format sdm", "lose the field \"comment\""},
      {"samples/week.txt", "explain in.txt --format html", "lose the puzzle"},
      {"samples/faulty.txt", "grade in.txt --format jsonl", "lose the unreadable text of line 7"},
      {"fixtures/records-v1.jsonl", "check in.txt --format jsonl", "lose the rating"},
      {"fixtures/config-v1.json", "generate --config in.txt", "would replace in.txt"},
      {"fixtures/layout-v1.json", "census --layout ./in.txt", "would replace ./in.txt"},
      {"samples/heart.txt", "generate --pattern in.txt", "would replace in.txt"},
  }));
  write("in.txt", read(source));
  const Ran ran = run("ninefold " + command + " -o in.txt");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions(loss));
  CHECK(read("in.txt") == read(source));
  CHECK(files() == Names{"in.txt"});
}

TEST_CASE_METHOD(Sandbox, "A file can be replaced by itself without its repeats", "[cli]") {
  CHECK(run("cat samples/week.txt{,} > all; ninefold canon --unique all -o all; wc -l < all").out ==
        "7\n");
}

TEST_CASE_METHOD(Sandbox, "A record is written without waiting for more input", "[cli]") {
  const Ran ran = run(R"(
      coproc ninefold solve --format line
      ninefold generate --seed 1 --format line >&"${COPROC[1]}"
      read -r -t 60 solution <&"${COPROC[0]}"; echo ${#solution})");
  CHECK(ran.out == "81\n");
}

TEST_CASE_METHOD(Sandbox, "When time runs out, what was made is kept", "[cli]") {
  const Ran some = run("ninefold generate -n 100000000 --time-limit 1 --no-grade -o some.json");
  CHECK(some.status == 1);
  CHECK(run("ninefold solve some.json").status == 0);

  const std::string before = read("some.json");
  const Ran none = run("ninefold generate --clues 17 --time-limit 0.2 -o some.json");
  CHECK(none.status == 1);
  CHECK_THAT(none.err, mentions("made 0 of 1") && mentions("relax --clues"));
  CHECK(read("some.json") == before);
}

}  // namespace
}  // namespace ninefold::test
