// What the program says to the page.
#pragma once

namespace app::page {

void setHud(const char* name, const char* value);
// "ready", "failed" with its reason, "lost", "restored", or "menu" with "previous", "next" or "accept".
void tell(const char* event, const char* detail = "");

}  // namespace app::page
