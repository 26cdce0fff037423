// A refusal to open a map, with the options that get past it.
#include "cli/commands.h"
#include "cli/output.h"
#include "document/text.h"

#include <stdio.h>
#include <string.h>

enum { MOST_KINDS = 8 };

// Quoted for a shell, so that it can be pasted.
static void print_cost(const char *kind, const char *value) {
    fputs(" --cost '", stderr);
    for (; *kind; kind++) {
        if (*kind == '\'') {
            fputs("'\\''", stderr);
        } else {
            fputc((unsigned char)*kind < ' ' || *kind == 0x7f ? '?' : *kind, stderr);
        }
    }
    fprintf(stderr, "=%s'", value);
}

static void advise_on_kinds(const fr_import_info *info) {
    fputs("; give each a cost, a terrain, wall or ignore, as in", stderr);
    for (int i = 0; i < info->kind_count; i++) {
        if (info->kinds[i].waiting > 0) {
            print_cost(info->kinds[i].name, "2");
            break;
        }
    }
    fputs(", or all the rest with", stderr);
    print_cost("*", "1");
}

// The commonest kind on a layer that has fewer cells than the one before, or as many and comes after it. -1: no more.
static int next_commonest(const fr_import_info *info, int layer, int before) {
    const fr_kind *kinds = info->kinds;
    int found = -1;
    for (int i = 0; i < info->kind_count; i++) {
        const bool is_after =
            before < 0 || kinds[i].cells < kinds[before].cells || (kinds[i].cells == kinds[before].cells && i > before);
        if (kinds[i].role == FR_KIND_LAYER_TILE && kinds[i].layer == layer && is_after &&
            (found < 0 || kinds[i].cells > kinds[found].cells)) {
            found = i;
        }
    }
    return found;
}

static void list_layer_kinds(const fr_import_info *info, int layer) {
    const size_t prefix = strlen(info->kinds[layer].name) + strlen("/");
    fr_error text;
    fr_error_set(&text, "\"%.40s\" has a tile in every cell, so choose its floor among", info->kinds[layer].name);
    int kind = next_commonest(info, layer, -1);
    for (int i = 0; kind >= 0 && i < MOST_KINDS; i++, kind = next_commonest(info, layer, kind)) {
        fr_error_append(&text, "%s \"%.40s\" (%s)", i > 0 ? "," : "", info->kinds[kind].name + prefix,
                        cli_cell_count(info->kinds[kind].cells).text);
    }
    fprintf(stderr, "; %s%s", text.text, kind >= 0 ? " and more" : "");
}

static void advise_on_suspects(const fr_import_info *info) {
    bool has_floor = false;
    for (int i = 0; i < info->kind_count; i++) {
        if (info->kinds[i].is_suspect && info->kinds[i].fills_map) {
            list_layer_kinds(info, i);
            has_floor = true;
        }
    }
    fprintf(stderr,
            "; give =ignore for any that is not, and for walls%s:", has_floor ? " with the commonest as floor" : "");
    for (int i = 0; i < info->kind_count; i++) {
        if (info->kinds[i].is_suspect) {
            print_cost(info->kinds[i].name, "wall");
        }
        if (info->kinds[i].is_suspect && info->kinds[i].fills_map) {
            print_cost(info->kinds[next_commonest(info, i, -1)].name, "ignore");
        }
    }
    if (info->kinds[FR_REST_KIND].state == FR_KIND_UNKNOWN) {
        print_cost("*", "1");
    }
}

int cli_fail_to_open(const fr_error *error, const fr_import *import) {
    fprintf(stderr, "frontier: %s", error->text);
    if (error->code == FR_ERROR_COSTS || error->code == FR_ERROR_RULES) {
        fprintf(stderr, "; check %s", error->code == FR_ERROR_COSTS ? "--cost" : "--rules");
    } else if (error->code == FR_ERROR_NUMBERS) {
        fputs("; say which with --numbers costs or --numbers tiles", stderr);
    } else if (error->code == FR_ERROR_UNKNOWN_KINDS && import) {
        advise_on_kinds(fr_import_describe(import));
    } else if (error->code == FR_ERROR_SUSPECTS && import) {
        advise_on_suspects(fr_import_describe(import));
    }
    fputc('\n', stderr);
    return CLI_BAD_INPUT;
}
