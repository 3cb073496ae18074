#include "corner/view/words.h"

#include "corner/view/cast/poses.h"
#include "scene/hud.h"

namespace corner {
namespace {

using core::Node;
using scene::readLine;
using scene::readLines;

// The icons that web/hud/corner/hud.html draws.
constexpr std::array kThoughts{"alarm", "bin",     "box",      "broom",   "cart",    "clock", "cone",
                               "drop",  "ear",     "eye",      "frond",   "gator",   "heart", "key",
                               "line",  "mug",     "question", "raccoon", "rosette", "ruler", "sandwich",
                               "sleep", "sparkle", "storm",    "ticket"};

std::string readThought(const Node& node) {
  return node ? std::string("#corner-") + kThoughts[node.oneOf(kThoughts)] : "";
}

Manner readManner(const Node& node) {
  return {readPose(node["does"]), readThought(node["thinks"]), readLines(node["says"])};
}

Part readPart(const Node& node, const Node& activities, const Role& role) {
  Part part;
  part.name = readLine(node["name"]);
  for (int activity = 0; activity < kActivities; ++activity) {
    part.manners[activity] = readManner(activities[kActivityNames[activity]]);
    part.manners[activity].lines = readLines(node[kActivityNames[activity]]);
  }
  if (const Node loves = node["loves"]) {
    for (const Activity activity : {Activity::Follow, Activity::Admire}) {
      part.manners[static_cast<size_t>(activity)].thought = readThought(loves);
    }
  }
  for (const Stop& stop : role.routine) {
    const Node manner = node["stops"][stop.id];
    part.stops.push_back(manner ? readManner(manner) : Manner{});
  }
  const int arguments = role.traits.has(Trait::Official) ? 1 : 0;
  part.accusations = readLines(node["accuses"], arguments);
  part.retorts = readLines(node["retorts"], arguments);
  part.fined = readLines(node["fined"]);
  part.shoos = readLines(node["shoos"]);
  return part;
}

Beat readBeat(const Node& node, const Rules& rules) {
  return {core::ticks(node["at"].number(0, 120)),
          node["who"].text() == "reporter" ? kReporter : node["who"].oneOf(rules.cast),
          readLine(node["says"]), readPose(node["does"]), node["to"].oneOf(std::array{"rival", "pole"}) == 1};
}

Caption readCaption(const Node& node) { return {readLine(node["tag"]), readLine(node["caption"])}; }

void readPage(Words& words, const Node& file) {
  constexpr size_t kLongestName = 18;
  for (const auto& [name, text] : file["page"].members()) {
    if (name.size() > kLongestName) text.fail("its name is longer than the limit of 18 characters");
    words.page.emplace_back("word." + name, readLine(text));
  }
  for (size_t verb = 0; verb < kVerbNames.size(); ++verb) {
    words.verbs[verb] = readLine(file["paw"][kVerbNames[verb]]);
  }
  const Node prompts = file["prompts"];
  words.prompts = {readLine(prompts["crust"]), readLine(prompts["take"]),   readLine(prompts["wear"]),
                   readLine(prompts["show"]),  readLine(prompts["bask"]),   readLine(prompts["jump"]),
                   readLine(prompts["watch"]), readLine(prompts["allDone"])};
  const Node noises = file["noises"];
  words.chitter = readLine(noises["chitter"]);
  words.honks = readLines(noises["honks"], 1);
  words.bumps = readLines(noises["bumps"], 1);
  words.pecks = readLines(noises["pecks"], 1);
  words.music = readLines(noises["music"], 1);
}

void readNewsletter(Words& words, const Node& node) {
  const std::vector<Node> editions = node["editions"].items(kEvenings);
  for (size_t index = 0; index < editions.size() && index < kEvenings; ++index) {
    const Node& edition = editions[index];
    words.editions[index] = {readLine(edition["day"]), readLine(edition["motto"]),
                             readLine(edition["headline"]), readLine(edition["notice"])};
  }
  for (size_t story = 0; story < kStoryNames.size(); ++story) {
    words.stories[story] = readCaption(node["stories"][kStoryNames[story]]);
  }
}

}  // namespace

Words readWords(const Node& file, const Rules& rules) {
  Words words;
  readPage(words, file);
  readNewsletter(words, file["newsletter"]);
  for (const Role& role : rules.cast) {
    words.cast.push_back(readPart(file["cast"][role.id], file["activities"], role));
  }
  words.reporter = readLine(file["reporter"]);
  for (size_t act = 0; act < kActNames.size(); ++act) {
    for (const Node& beat : file["scripts"][kActNames[act]].items()) {
      words.scripts[act].push_back(readBeat(beat, rules));
    }
  }
  for (const PropKind& kind : rules.props) {
    const Node prop = file["props"][kind.id];
    words.props.push_back(
        {readLine(prop["name"]), prop["chitter"] ? readLine(prop["chitter"]) : words.chitter});
  }
  for (const Label& label : rules.labels) {
    const Node node = file["labels"][label.id];
    words.labels.push_back({readThought(node["thinks"]), readLines(node["remarks"], 1),
                            readLine(node["outcome"]), readCaption(node)});
  }
  for (const Task& task : rules.tasks) {
    const Node node = file["tasks"][task.id];
    words.tasks.push_back(
        {readLine(node["text"]), readLines(node["hints"], 1), readLine(node["cheer"]), readCaption(node)});
  }
  return words;
}

}  // namespace corner
