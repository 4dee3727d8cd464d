// SDL on an X server of the test's own.
#include "platform/x11.h"
#include "support/expect.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// The exit status of a process that opens a window, does the deed and quits.
static int status_after(void (*deed)(Display *)) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        SDL_SysWMinfo info;
        SDL_VERSION(&info.version);
        x11_forgive_late_wakeups();
        if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER) != 0 ||
            !SDL_GetWindowWMInfo(SDL_CreateWindow("", 0, 0, 100, 100, 0), &info)) {
            _exit(2);
        }
        deed(info.info.x11.display);
        SDL_Quit();
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static Uint32 queue_event(Uint32 interval, void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return interval;
}

// The grab holds back SDL's second connection, and the wake-up on it, until the first has closed.
static void wake_late(Display *display) {
    XGrabServer(display);
    XSync(display, False);
    SDL_TimerID timer = SDL_AddTimer(20, queue_event, NULL);
    SDL_Event event;
    for (Uint64 end = SDL_GetTicks64() + 300; SDL_GetTicks64() < end;) {
        SDL_WaitEventTimeout(&event, 100);
    }
    SDL_RemoveTimer(timer);
}

static void map_no_window(Display *display) {
    XMapWindow(display, None);
}

TEST(a_wakeup_that_arrives_after_the_window_has_gone_is_harmless) {
    assert_int_equal(status_after(wake_late), 0);
}

TEST(other_errors_still_end_the_program) {
    assert_int_equal(status_after(map_no_window), 1);
}

int main(int count, char **arguments) {
    if (count == 1) {
        execlp("xvfb-run", "xvfb-run", "-a", "-s", "-noreset", arguments[0], "inside", NULL);
        perror("xvfb-run");
        return 1;
    }
    setenv("SDL_VIDEODRIVER", "x11", true);
    RUN_TESTS(CASE(a_wakeup_that_arrives_after_the_window_has_gone_is_harmless),
              CASE(other_errors_still_end_the_program));
}
