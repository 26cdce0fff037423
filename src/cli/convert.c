// The command convert.
#include "cli/commands.h"
#include "cli/lost_work.h"
#include "document/text.h"
#include "os/file.h"
#include "os/path.h"
#include "os/process.h"

#include <stdio.h>

// A script is refused, and a person at a terminal is asked.
static bool confirm(const fr_error *loss, const char *advice) {
    if (!fr_is_terminal(stdin) || !fr_is_terminal(stderr)) {
        cli_fail("%s; %s, or give --force to replace it", loss->text, advice);
        return false;
    }
    fprintf(stderr, "%s. Replace it? [y/N] ", loss->text);
    fflush(stderr);
    char answer[64];
    if (fgets(answer, sizeof answer, stdin) && (answer[0] == 'y' || answer[0] == 'Y')) {
        return true;
    }
    cli_fail("it was left as it is; %s", advice);
    return false;
}

static bool confirm_loss(const CliCall *call, const Conversion *conversion, unsigned lost) {
    const char *path = cli_operand(call, 1);
    const fr_map_source *source = fr_document_source(conversion->old);
    fr_error loss;
    fr_error advice = {.text = "convert to another name"};
    if (lost == LOST_MAP) {
        fr_error_set(&loss, "%s holds another map", path);
        if (source) {
            fr_error_append(&loss, ", imported from %s%s%s", source->level ? source->level : "",
                            source->level ? " of " : "", fr_path_name(source->path));
        }
        return confirm(&loss, advice.text);
    }
    fr_error_set(&loss, "%s would lose its ", path);
    cli_name_lost_work(lost, &loss);
    if (!fr_document_path(conversion->map) && lost == (lost & LOST_TUNING)) {
        fr_error_set(&advice, "keep that with --rules %s", path);
    } else if (!fr_document_path(conversion->map) && !(lost & LOST_PAINTING)) {
        fr_error_set(&advice, "to keep that, open it in the window and import again from Edit map");
    }
    return confirm(&loss, advice.text);
}

// cause is why the file could not be read, if it could not.
static bool may_replace(const CliCall *call, const Conversion *conversion, const fr_error *cause) {
    const bool forced = cli_value(call, "force") != NULL;
    if (!conversion->old) {
        fr_error loss;
        fr_error_set(&loss, "what %s holds would be lost, and cannot be read (%s)", cli_operand(call, 1), cause->text);
        return forced || confirm(&loss, "convert to another name");
    }
    const unsigned lost = cli_find_lost_work(conversion);
    if (lost == LOST_MAP && conversion->reuses_old) {
        cli_fail("%s is another map, which this one reads for --rules; convert to another name", cli_operand(call, 1));
        return false;
    }
    return lost == 0 || forced || confirm_loss(call, conversion, lost);
}

// Makes the map ready to take the place of whatever is at the path. False after a message.
static bool prepare(const CliCall *call, fr_document *map) {
    const char *path = cli_operand(call, 1);
    char input[FR_PATH_SIZE];
    char output[FR_PATH_SIZE];
    fr_error error;
    // Saving refuses what this cannot resolve, and what --force must not be offered for.
    if (!fr_path_target(input, cli_operand(call, 0), NULL) || !fr_path_target(output, path, NULL) ||
        !fr_is_document_path(path) || !fr_is_document_path(output) || !fr_check_output(map, NULL, path, NULL)) {
        return true;
    }
    fr_path_between(input, output, input);
    const char *rules = cli_value(call, "rules");
    const FileInfo file = fr_file_info(path);
    const bool occupied = file.kind == FILE_ORDINARY && file.size > 0;
    fr_document *old = occupied ? fr_document_open(path, NULL, &error) : NULL;
    Conversion conversion = {map, old, input, rules && fr_same_file(rules, path)};
    bool ready = !occupied || may_replace(call, &conversion, &error);
    conversion.old = cli_value(call, "force") && !conversion.reuses_old ? NULL : old;
    if (ready && !cli_sign_conversion(&conversion, &error)) {
        cli_fail("%s", error.text);
        ready = false;
    }
    fr_document_destroy(old);
    return ready;
}

static int convert(const CliCall *call, fr_document *map) {
    const char *path = cli_operand(call, 1);
    // A .frontier file that is converted onto itself keeps all that the options do not change.
    if (!fr_same_file(cli_operand(call, 0), path) && !prepare(call, map)) {
        return CLI_BAD_INPUT;
    }
    fr_error error;
    if (!fr_document_save(map, path, &error)) {
        return cli_fail("%s", error.text);
    }
    const fr_grid *grid = fr_document_grid(map);
    if (cli_value(call, "json")) {
        printf("{\"width\": %d, \"height\": %d}\n", fr_grid_width(grid), fr_grid_height(grid));
    } else {
        printf("wrote %s, %d by %d cells\n", path, fr_grid_width(grid), fr_grid_height(grid));
    }
    return CLI_DONE;
}

static int run_convert(const CliCall *call) {
    return cli_with_map(call, convert);
}

static const CliOption options[] = {{"force", NULL, "replace the file even if that drops work done on it"}, {0}};

const CliCommand cli_convert = {"convert", "MAP OUT.frontier", "Save any map as a .frontier file", options,
                                true,      run_convert};
