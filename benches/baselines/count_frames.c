/* Preloaded into an EGL program, prints its frames a second over five seconds and ends it. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

unsigned eglSwapBuffers(void *display, void *surface) {
    static double start;
    static int frames;
    unsigned swapped = ((unsigned (*)(void *, void *))dlsym(RTLD_NEXT, "eglSwapBuffers"))(display, surface);

    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = time.tv_sec + time.tv_nsec / 1e9;
    if (frames++ == 0) start = now;
    if (now - start >= 5) {
        dprintf(STDOUT_FILENO, "%f\n", (frames - 1) / (now - start));
        _exit(0);
    }
    return swapped;
}
