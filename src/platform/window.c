#include "platform/window.h"

#include "app/paths.h"
#include "platform/events.h"

#include <math.h>
#include <signal.h>
#include <string.h>

#define SHORTEST_FRAME (1.0 / 62)

typedef struct Window {
    SDL_Window *window;
    SDL_Surface *picture; // painted here, since the window's own surface may have any format
    EventState events;
    char title[400];
} Window;

static volatile sig_atomic_t signalled;
static void (*post_quit)(int);

static void on_signal(int number) {
    (void)number;
    signalled = true;
    post_quit(SIGTERM);
}

// SDL wakes the loop with SDL_QUIT for SIGTERM, but does not tell it from the close button.
static void notice_signals(void) {
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP};
    struct sigaction action;
    sigaction(SIGTERM, NULL, &action);
    post_quit = action.sa_handler;
    for (int i = 0; i < COUNT_OF(numbers) && post_quit != SIG_DFL && post_quit != SIG_IGN; i++) {
        sigaction(numbers[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) {
            sigaction(numbers[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        }
    }
}

static bool start_video(fr_error *error) {
#ifdef __linux__
    // Trying Wayland without these only makes its library print an error.
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_setenv("SDL_VIDEODRIVER", "x11", false);
    }
#endif
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    // SDL falls back on these when there is no display, and the window would then run unseen.
    const bool invisible =
        (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0) && !SDL_getenv("SDL_VIDEODRIVER");
    if (!started || invisible) {
        return fail(error, "there is no display for the window. The commands need none: try `frontier render --out "
                           "scene.png`, `frontier path MAP` or `frontier --help`");
    }
    // The picture is finished on the CPU. X11 takes it as it is, which spares the start and the copies of OpenGL.
    if (strcmp(driver, "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    notice_signals();
    return true;
}

static void fit_to_screen(int *width, int *height) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        const float growth = greater(1, floorf(lesser((float)screen.w / 1800, (float)screen.h / 1000) * 2) / 2);
        *width = (int)lesser((float)*width * growth, (float)screen.w);
        *height = (int)lesser((float)*height * growth, (float)screen.h);
    }
}

static bool fit_picture(Window *window, App *app, const SDL_Surface *screen) {
    int points = 0;
    SDL_GetWindowSize(window->window, &points, NULL);
    window->events.density = points > 0 ? (float)screen->w / (float)points : 1;
    if (!window->picture || window->picture->w != screen->w || window->picture->h != screen->h) {
        SDL_FreeSurface(window->picture);
        window->picture = SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888);
        app_resize(app, screen->w, screen->h);
    }
    return window->picture != NULL;
}

static void update_title(Window *window, const App *app) {
    char title[sizeof window->title];
    app_title(app, title, sizeof title);
    if (strcmp(title, window->title) != 0) {
        memcpy(window->title, title, sizeof title);
        // SDL needs UTF-8, which a file's name may not be. This skips the bytes that are not.
        char *valid = SDL_iconv_string("UTF-8", "UTF-8", title, strlen(title) + 1);
        SDL_SetWindowTitle(window->window, valid ? valid : "Frontier");
        SDL_free(valid);
    }
}

static bool present(Window *window, App *app, const Fonts *fonts) {
    // A minimised window may have no surface, but an export must go on.
    if (SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED) {
        app_frame(app);
        return true;
    }
    SDL_Surface *screen = SDL_GetWindowSurface(window->window);
    if (!screen || !fit_picture(window, app, screen)) {
        return false;
    }
    SDL_Surface *picture = window->picture;
    raster_paint((Canvas){picture->pixels, picture->w, picture->h, picture->pitch / 4}, app_frame(app), fonts);
    SDL_BlitSurface(picture, NULL, screen, NULL);
    SDL_UpdateWindowSurface(window->window);
    update_title(window, app);
    return true;
}

// Sleeps until there is input or the time comes. True if there was input.
static bool take_events(Window *window, App *app, double until) {
    const double wait = until - clock_seconds();
    SDL_Event event;
    bool any = isinf(wait) ? SDL_WaitEvent(&event) : SDL_WaitEventTimeout(&event, (int)ceil(fmax(0, wait) * 1000));
    app_set_time(app, clock_seconds());
    for (bool more = any; more && !app_has_quit(app) && !signalled; more = SDL_PollEvent(&event)) {
        events_deliver(&window->events, app, &event);
    }
    return any;
}

static bool run_loop(Window *window, App *app, const Fonts *fonts) {
    double frame_due = 0;
    double last_frame = 0;
    app_set_time(app, clock_seconds());
    while (!app_has_quit(app)) {
        if (signalled) {
            signalled = false;
            if (app_set_edits_aside(app)) {
                break;
            }
            app_request_quit(app);
        }
        const double now = clock_seconds();
        if (now >= frame_due) {
            last_frame = now;
            if (!present(window, app, fonts)) {
                return false;
            }
            // Sliced work goes on without waiting for the display.
            frame_due = now + fmax(app_next_frame(app), app_ui(app)->working ? 0 : SHORTEST_FRAME);
        }
        const double chores = app_do_chores(app);
        if (take_events(window, app, fmin(frame_due, clock_seconds() + chores)) || chores <= 0) {
            frame_due = fmin(frame_due, last_frame + SHORTEST_FRAME);
        }
    }
    return true;
}

bool window_run(App *app, const Fonts *fonts, int width, int height, bool fit_screen, fr_error *error) {
    if (!start_video(error)) {
        return false;
    }
    if (fit_screen) {
        fit_to_screen(&width, &height);
    }
    Window window = {.events = {.density = 1, .typing = true}};
    window.window = SDL_CreateWindow("Frontier", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window.window) {
        SDL_SetWindowMinimumSize(window.window, clamped_int(width, 1, 800), clamped_int(height, 1, 500));
        app_offer_recovery(app);
    }
    const bool ran = window.window && run_loop(&window, app, fonts);
    if (!ran) {
        fail(error, "the window failed: %s", SDL_GetError());
        app_set_edits_aside(app);
    }
    SDL_FreeSurface(window.picture);
    if (window.window) {
        SDL_DestroyWindow(window.window);
    }
    return ran;
}
