// A thief heads for the door. A guard waits until it sees the thief, then shuts the gate and gives chase.
#include <frontier/frontier.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 9, HEIGHT = 5, GROUND = 0, MUD = 1, WALL = 2, LAST_TURN = 30 };

static const char symbols[] = ".,#";
static const char *const rows[HEIGHT] = {
    "....#....", //
    ".##.#.##.", //
    ".........", //
    ".##.#.##.", //
    ".,,......", //
};
static const fr_point gate = {4, 2}, door = {8, 0};

typedef struct Game {
    fr_grid *grid;
    fr_search *search; // one object serves every query, and stops allocating once it is warm
    fr_sight *sight;
    fr_point thief, guard;
    bool alarm;
} Game;

static bool same(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

static fr_status set_up(Game *game) {
    const fr_terrain terrains[] = {
        [GROUND] = {FR_COST(1), false}, [MUD] = {FR_COST(5), false}, [WALL] = {FR_BLOCKED, true}};
    uint16_t cells[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cells[i] = (uint16_t)(strchr(symbols, rows[i / WIDTH][i % WIDTH]) - symbols);
    }
    const fr_grid_desc map = {
        .width = WIDTH, .height = HEIGHT, .terrains = terrains, .terrain_count = 3, .cells = cells};
    fr_status status = fr_grid_create(&map, &game->grid);
    status = status ? status : fr_search_create(game->grid, &game->search);
    return status ? status : fr_sight_create(game->grid, &game->sight);
}

// A new path every turn, so a shut gate needs no special case.
static fr_status move_thief(Game *game) {
    fr_path path;
    const fr_status status = fr_find_path(game->search, &(fr_query){.start = game->thief, .goal = door}, &path);
    if (status == FR_OK && path.length > 1) {
        game->thief = path.cells[1];
    }
    return status;
}

static fr_status keep_watch(Game *game) {
    const fr_status status = fr_sight_find(game->sight, &(fr_sight_query){.viewer = game->guard, .radius = 2});
    if (status != FR_OK || !fr_sight_sees(game->sight, game->thief)) {
        return status;
    }
    puts("The guard sees the thief, and shuts the gate.");
    game->alarm = true;
    return fr_grid_set(game->grid, gate, WALL);
}

// Any number of guards could follow this one field.
static fr_status chase(Game *game) {
    const fr_field_query query = {
        .sources = &(fr_source){.cell = game->thief}, .source_count = 1, .direction = FR_FIELD_TO};
    const fr_status status = fr_field_compute(game->search, &query);
    if (status == FR_OK) {
        game->guard = fr_field_flow(game->search, game->guard);
    }
    return status;
}

static fr_status play(Game *game) {
    for (int turn = 1; turn <= LAST_TURN; turn++) {
        fr_status status = move_thief(game);
        status = status ? status : game->alarm ? chase(game) : keep_watch(game);
        if (status != FR_OK) {
            return status;
        }
        printf("%d: thief %d,%d, guard %d,%d\n", turn, game->thief.x, game->thief.y, game->guard.x, game->guard.y);
        if (same(game->thief, game->guard) || same(game->thief, door)) {
            puts(same(game->thief, game->guard) ? "Caught." : "Escaped.");
            break;
        }
    }
    return FR_OK;
}

int main(void) {
    Game game = {.thief = {0, 2}, .guard = {3, 0}};
    fr_status status = set_up(&game);
    status = status ? status : play(&game);
    if (status != FR_OK) {
        fprintf(stderr, "game: %s\n", fr_status_text(status));
    }
    fr_sight_destroy(game.sight);
    fr_search_destroy(game.search);
    fr_grid_destroy(game.grid);
    return status != FR_OK;
}
