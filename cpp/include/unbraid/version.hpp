#pragma once

// The one place the version is written: CMake and the wheel read it from here.
#define UNBRAID_VERSION "0.1.0"
