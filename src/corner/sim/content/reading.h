// The small readers that every one of the rules' files uses.
#pragma once

#include <algorithm>

#include "corner/sim/names.h"
#include "corner/sim/rules.h"

namespace corner {

int readTicks(const core::Node& seconds);
float readHeading(const core::Node& degrees);
float readSpeed(const core::Node& speed);
vec2 readPoint(const core::Node& node);
std::vector<core::Node> itemsUpTo(const core::Node& list, int limit, int atLeast = 1);

// The ids in a list, which can be had before the list is read, so that files may refer to each other.
using Ids = std::vector<std::string>;
Ids idsIn(const core::Node& list, int limit);
// kNone when the key is absent.
int readOptional(const core::Node& node, const Ids& ids);

struct Index {
  Ids turfs;
  Ids labels;
  Ids cast;
  Ids props;
  Ids zones;
  Ids addresses;
};

void readPlaces(const core::Node& file, const core::Node& turfs, const Index& index, Places& places);
Role readRole(const core::Node& node, const Index& index);
PropKind readProp(const core::Node& node, const Index& index);

}  // namespace corner
