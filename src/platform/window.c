#include "platform/window.h"

#include "app/paths.h"
#include "platform/events.h"

#include <math.h>
#include <string.h>

#define SHORTEST_FRAME (1.0 / 62)

typedef struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height; // of the texture, in pixels
    EventState events;
    char title[400];
} Window;

static bool start_video(fr_error *error) {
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
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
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

// The texture is remade after a resize, and after the device was lost.
static bool prepare(Window *window, App *app) {
    int width = 0;
    int height = 0;
    int points = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->window, &points, NULL);
    window->events.density = points > 0 ? (float)width / (float)points : 1;
    if (window->texture && (width != window->width || height != window->height)) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
    if (!window->texture) {
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
        window->width = width;
        window->height = height;
        app_resize(app, width, height);
    }
    return window->texture != NULL;
}

static bool present(Window *window, App *app, const Fonts *fonts) {
    void *pixels = NULL;
    int pitch = 0;
    if (!prepare(window, app) || SDL_LockTexture(window->texture, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    raster_paint((Canvas){pixels, window->width, window->height, pitch / 4}, app_frame(app), fonts);
    SDL_UnlockTexture(window->texture);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);

    char title[sizeof window->title];
    app_title(app, title, sizeof title);
    if (strcmp(title, window->title) != 0) {
        memcpy(window->title, title, sizeof title);
        SDL_SetWindowTitle(window->window, title);
    }
    return true;
}

// Sleeps until there is input or the time comes. True if there was input.
static bool take_events(Window *window, App *app, double until) {
    const double wait = until - clock_seconds();
    SDL_Event event;
    bool any = isinf(wait) ? SDL_WaitEvent(&event) : SDL_WaitEventTimeout(&event, (int)ceil(fmax(0, wait) * 1000));
    app_set_time(app, clock_seconds());
    for (bool more = any; more && !app_has_quit(app); more = SDL_PollEvent(&event)) {
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            window->width = 0;
        }
        events_deliver(&window->events, app, &event);
    }
    return any;
}

static bool run_loop(Window *window, App *app, const Fonts *fonts) {
    double frame_due = 0;
    double last_frame = 0;
    app_set_time(app, clock_seconds());
    while (!app_has_quit(app)) {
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
    window.renderer = window.window ? SDL_CreateRenderer(window.window, -1, 0) : NULL;
    if (window.renderer) {
        SDL_SetWindowMinimumSize(window.window, clamped_int(width, 1, 800), clamped_int(height, 1, 500));
        app_offer_recovery(app);
    }
    const bool ran =
        (window.renderer && run_loop(&window, app, fonts)) || fail(error, "the window failed: %s", SDL_GetError());
    if (window.renderer) {
        SDL_DestroyRenderer(window.renderer);
    }
    if (window.window) {
        SDL_DestroyWindow(window.window);
    }
    return ran;
}
