#include "platform/commands.h"

int main(int argc, char **argv) {
    return cli_main(argc, argv, window_commands, WINDOW_COMMAND_COUNT);
}
