#include "js/program/host.hpp"

// The first returns the size of the answer. The second is false if that is an error's message.
extern "C" std::size_t sendQuestion(const char* json, std::size_t size);
extern "C" bool takeAnswer(char* into);

namespace ninefold {

std::string askHost(std::string_view function, Json::initializer_list_t arguments) {
  const std::string question = jsonText(Json::array({function, Json::array(arguments)}));
  std::string answer(sendQuestion(question.data(), question.size()), '\0');
  if (!takeAnswer(answer.data())) throw Error(answer);
  return answer;
}

}  // namespace ninefold
