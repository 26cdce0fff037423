#include "cli/call.h"

#include "document/text.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// getopt_long returns an option's index plus this, which no character equals.
enum { FIRST_CODE = 256, OPERAND_CODE = 1 };

const CliOption cli_common_options[] = {
    {"json", NULL, "print the answer as JSON"}, {"help", NULL, "show the options of a command"}, {0}};

int cli_fail(const char *format, ...) {
    fr_error message;
    va_list arguments;
    va_start(arguments, format);
    fr_error_set_list(&message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "frontier: %s\n", message.text);
    return CLI_BAD_INPUT;
}

static void add_options(CliCall *call, const CliOption *options, int room) {
    for (; options && options->name && call->option_count < MAX_OPTIONS; options++) {
        call->options[call->option_count] = (CliValues){options, call->storage + call->option_count * room, 0};
        call->option_count++;
    }
}

static bool refuse_option(const CliCall *call, int code, const char *word) {
    const char *name = call->command->name;
    if (optopt >= FIRST_CODE) {
        const CliOption *option = call->options[optopt - FIRST_CODE].option;
        if (code == ':') {
            cli_fail("--%s needs a value: %s", option->name, option->value);
        } else {
            cli_fail("--%s takes no value", option->name);
        }
    } else {
        const char letter[] = {'-', (char)optopt, '\0'};
        cli_fail("unknown option %s; see frontier %s%s--help", optopt ? letter : word, name ? name : "",
                 name ? " " : "");
    }
    return false;
}

static int count_operands(const char *operands, bool with_optional) {
    int count = 0;
    for (const char *c = operands; c && *c; c++) {
        count += (c == operands || c[-1] == ' ') && (with_optional || *c != '[');
    }
    return count;
}

static bool add_operand(CliCall *call, const char *word) {
    if (call->operand_count == count_operands(call->command->operands, true) || call->operand_count == MAX_OPERANDS) {
        cli_fail("unexpected argument \"%s\"; see frontier --help", word);
        return false;
    }
    call->operands[call->operand_count++] = word;
    return true;
}

static bool add_value(CliValues *given, const char *value) {
    const CliOption *option = given->option;
    if (given->count > 0 && !(option->value && strstr(option->value, "..."))) {
        cli_fail("--%s is given twice, but can be given only once", option->name);
        return false;
    }
    given->values[given->count++] = option->value ? value : "";
    return true;
}

static bool read_words(CliCall *call, int argc, char **argv) {
    struct option table[MAX_OPTIONS + 1] = {{0}};
    for (int i = 0; i < call->option_count; i++) {
        const CliOption *option = call->options[i].option;
        table[i] = (struct option){option->name, option->value ? required_argument : no_argument, NULL, FIRST_CODE + i};
    }
    optind = 0;
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        if (code >= FIRST_CODE || code == 'h') {
            if (!add_value(&call->options[code == 'h' ? call->option_count - 1 : code - FIRST_CODE], optarg)) {
                return false;
            }
        } else if (!(code == OPERAND_CODE ? add_operand(call, optarg) : refuse_option(call, code, argv[optind - 1]))) {
            return false;
        }
    }
    for (; optind < argc; optind++) {
        if (!add_operand(call, argv[optind])) {
            return false;
        }
    }
    return true;
}

bool cli_parse(CliCall *call, const CliCommand *command, int argc, char **argv) {
    *call = (CliCall){.command = command, .storage = calloc((size_t)argc * MAX_OPTIONS, sizeof(const char *))};
    if (!call->storage) {
        cli_fail("out of memory");
        return false;
    }
    add_options(call, command->options, argc);
    add_options(call, command->reads_map ? cli_map_options : NULL, argc);
    add_options(call, cli_common_options, argc);
    if (!read_words(call, argc, argv)) {
        return false;
    }
    if (call->operand_count < count_operands(command->operands, false) && !cli_value(call, "help")) {
        cli_fail("an argument is missing: frontier %s %s", command->name, command->operands);
        return false;
    }
    return true;
}

void cli_release(CliCall *call) {
    free(call->storage);
}

int cli_print_usage(const CliCommand *command) {
    return printf("frontier%s%s%s%s", command->name ? " " : "", command->name ? command->name : "",
                  command->operands ? " " : "", command->operands ? command->operands : "");
}

void cli_print_options(const CliOption *options) {
    enum { COLUMN = 32 };
    for (; options && options->name; options++) {
        const int length =
            printf("  --%s%s%s", options->name, options->value ? " " : "", options->value ? options->value : "");
        printf("%s%*s%s\n", length < COLUMN ? "" : "\n", length < COLUMN ? COLUMN - length : COLUMN, "", options->help);
    }
}

const char *cli_operand(const CliCall *call, int index) {
    return index < call->operand_count ? call->operands[index] : NULL;
}

static const CliValues *find_option(const CliCall *call, const char *name) {
    static const CliValues none;
    for (int i = 0; i < call->option_count; i++) {
        if (strcmp(call->options[i].option->name, name) == 0) {
            return &call->options[i];
        }
    }
    return &none;
}

const char *const *cli_values(const CliCall *call, const char *option, int *count) {
    const CliValues *given = find_option(call, option);
    *count = given->count;
    return given->values;
}

const char *cli_value(const CliCall *call, const char *option) {
    const CliValues *given = find_option(call, option);
    return given->count > 0 ? given->values[0] : NULL;
}

// Reads a whole number, and moves past it and any spaces. One that is too large for an int becomes the largest.
static bool read_int(const char **text, int *result) {
    char *end;
    const long number = strtol(*text, &end, 10);
    const bool found = end != *text;
    *result = number > INT_MAX ? INT_MAX : number < INT_MIN ? INT_MIN : (int)number;
    *text = end + strspn(end, " ");
    return found;
}

bool cli_int(const CliCall *call, const char *option, int least, int most, int *result) {
    const char *value = cli_value(call, option);
    const char *rest = value;
    if (!value || (read_int(&rest, result) && *rest == '\0' && *result >= least && *result <= most)) {
        return true;
    }
    if (most == INT_MAX) {
        cli_fail("--%s is %s, but must be a whole number, %d or more%s", option, value, least,
                 value[0] == '-' ? ", not a negative one" : "");
    } else {
        cli_fail("--%s is %s, but must be a whole number from %d to %d", option, value, least, most);
    }
    return false;
}

bool cli_cost(const CliCall *call, const char *option, fr_cost least, fr_cost most, fr_cost *result) {
    const char *value = cli_value(call, option);
    if (!value || (fr_cost_parse(value, result) && *result >= least && *result <= most)) {
        return true;
    }
    cli_fail("--%s is %s, but must be %s to %s with at most two decimals%s", option, value, fr_cost_format(least).text,
             fr_cost_format(most).text, value[0] == '-' ? ", and not negative" : "");
    return false;
}

bool cli_choice(const CliCall *call, const char *option, int *result) {
    const char *value = cli_value(call, option);
    if (!value) {
        return true;
    }
    const char *choices = find_option(call, option)->option->value;
    int index = 0;
    for (const char *choice = choices; *choice; index++) {
        const size_t length = strcspn(choice, "|");
        if (length == strlen(value) && memcmp(choice, value, length) == 0) {
            *result = index;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    cli_fail("--%s is \"%s\", but must be one of %s", option, value, choices);
    return false;
}

bool cli_span(const CliCall *call, const char *option, int *least, int *most) {
    const char *value = cli_value(call, option);
    const char *rest = value;
    if (!value) {
        return true;
    }
    *least = 0;
    bool valid = read_int(&rest, most);
    if (valid && *rest == '-') {
        rest++;
        *least = *most;
        valid = read_int(&rest, most);
    }
    if (!valid || *rest != '\0' || *least < 0 || *most < 0) {
        cli_fail("--%s is \"%s\", but must be MAX or MIN-MAX in whole numbers from 0, such as 1 or 2-3", option, value);
        return false;
    }
    if (*least > *most) {
        cli_fail("--%s is %s, but the minimum cannot be above the maximum", option, value);
    }
    return *least <= *most;
}

static bool parse_cell(const char *option, const char *value, const fr_grid *grid, fr_point *result) {
    const char *rest = value;
    if (!read_int(&rest, &result->x) || *rest++ != ',' || !read_int(&rest, &result->y) || *rest != '\0') {
        cli_fail("--%s is \"%s\", but must be X,Y, such as 3,5", option, value);
        return false;
    }
    if (!fr_grid_contains(grid, *result)) {
        cli_fail("--%s %s is off the map, which runs from 0,0 to %d,%d", option, value, fr_grid_width(grid) - 1,
                 fr_grid_height(grid) - 1);
        return false;
    }
    return true;
}

bool cli_cell(const CliCall *call, const char *option, const fr_grid *grid, fr_point *result) {
    const char *value = cli_value(call, option);
    return !value || parse_cell(option, value, grid, result);
}

bool cli_cells(const CliCall *call, const char *option, const fr_grid *grid, CliCells *result) {
    const CliValues *given = find_option(call, option);
    const size_t count = (size_t)given->count;
    *result = (CliCells){count > 0 ? calloc(count, sizeof(fr_point)) : NULL, count};
    if (count > 0 && !result->items) {
        cli_fail("out of memory");
        return false;
    }
    bool valid = true;
    for (size_t i = 0; valid && i < count; i++) {
        valid = parse_cell(option, given->values[i], grid, &result->items[i]);
    }
    return valid;
}

bool cli_check_conflicts(const CliCall *call, const CliConflict *conflicts) {
    for (; conflicts->option; conflicts++) {
        if (cli_value(call, conflicts->option) && cli_value(call, conflicts->other)) {
            cli_fail("--%s cannot be given with --%s: %s", conflicts->option, conflicts->other, conflicts->reason);
            return false;
        }
    }
    return true;
}
