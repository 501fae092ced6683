#include "support/json_node.hpp"

#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

JsonNode nodeOf(const std::string& text) { return JsonNode::read(Input::ofText("a.json", text)); }

TEST_CASE("A refusal names the line on which its value starts", "[support]") {
  const JsonNode root = nodeOf(R"(
    {"tricky \" : [": "], \\",
     "number": 1
     , "late":

       true,
     "list": [
       {}, [null,
       2.5
       ],
       {"name":
         "x"}]})");
  const std::vector<JsonNode> list = root.require("list").items();
  CHECK_THROWS_WITH(root.refuse("no"), "a.json:2: no");
  CHECK_THROWS_WITH(root.require("number").refuse("no"), "a.json:3: number: no");
  CHECK_THROWS_WITH(root.require("late").refuse("no"), "a.json:6: late: no");
  CHECK_THROWS_WITH(root.require("list").refuse("no"), "a.json:7: list: no");
  CHECK_THROWS_WITH(list[0].refuse("no"), "a.json:8: list[0]: no");
  CHECK_THROWS_WITH(list[1].items()[1].refuse("no"), "a.json:9: list[1][1]: no");
  CHECK_THROWS_WITH(list[2].require("name").refuse("no"), "a.json:12: list[2].name: no");
}

TEST_CASE("A file of one number is refused at its line", "[support]") {
  CHECK_THROWS_WITH(nodeOf("\n\n7").items(), "a.json:3: expected a list, found 7");
}

}  // namespace
}  // namespace ninefold::test
