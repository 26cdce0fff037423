// Fonts, images and the user's data folder, from SDL. None of it needs a display.
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "app/app.h"

// Without remembers, there is no data folder.
bool host_open(Host *host, bool remembers, fr_error *error);
void host_close(Host *host);

#endif
