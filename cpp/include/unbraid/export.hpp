#pragma once

#if !defined(UNBRAID_SHARED)
#define UNBRAID_API
#elif !defined(_WIN32)
#define UNBRAID_API __attribute__((visibility("default")))
#elif defined(UNBRAID_BUILDING)
#define UNBRAID_API __declspec(dllexport)
#else
#define UNBRAID_API __declspec(dllimport)
#endif
